package fakeaws

import (
	"encoding/json"
	"encoding/xml"
	"strconv"
	"strings"
	"time"
)

func toJSON[T any](value T) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func jsonPage[T any](field, tokenField, token string, items []T) string {
	if token != "" {
		token = "," + toJSON(tokenField) + ":" + toJSON(token)
	}
	return "{" + toJSON(field) + ":" + toJSON(items) + token + "}"
}

func element(name string, children ...string) string {
	return "<" + name + ">" + strings.Join(children, "") + "</" + name + ">"
}

// text is an element with escaped text. AWS leaves out an empty one.
func text(name, value string) string {
	if value == "" {
		return ""
	}
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(value)) // A Builder never fails.
	return element(name, escaped.String())
}

func number(name string, value int) string { return text(name, strconv.Itoa(value)) }

func flag(name string, value bool) string { return text(name, strconv.FormatBool(value)) }

func timestamp(name string, value time.Time) string { return text(name, value.Format(time.RFC3339)) }

// seconds returns a time as most JSON services send it. The zero time becomes 0, which a reply can then leave out.
func seconds(value time.Time) int64 { return choose(value.IsZero(), 0, value.Unix()) }

// list wraps each item in an element, which EC2 calls "item" and most other services "member".
func list[T any](name, member string, items []T, render func(T) string) string {
	return element(name, mapped(items, func(item T) string { return element(member, render(item)) })...)
}

// records is a list whose items have one field.
func records(name, member, field string, values []string) string {
	return list(name, member, values, func(value string) string { return text(field, value) })
}

func texts(name, member string, values []string) string {
	return element(name, mapped(values, func(value string) string { return text(member, value) })...)
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
