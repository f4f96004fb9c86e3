package fakeaws

import (
	"strings"
	"time"
)

var stsService = &service{
	name:        "sts",
	sdkID:       "STS",
	endpointKey: "sts",
	protocol:    queryProtocol,
	handlers: map[string]handler{
		"AssumeRole":                (*World).assumeRole,
		"AssumeRoleWithWebIdentity": (*World).assumeRole,
		"GetCallerIdentity":         (*World).callerIdentity,
	},
}

// Role can be assumed by whoever meets the conditions that are set.
type Role struct {
	Name string
	// TrustedKey is the only access key that may assume the role. To chain roles, set it to a RoleKey.
	TrustedKey           string
	ExternalID, WebToken string
}

const roleKeyPrefix = "role."

// AddRole returns the role's ARN.
func (w *World) AddRole(role Role) string {
	w.Roles = append(w.Roles, role)
	return w.roleARN(role)
}

func (w *World) roleARN(role Role) string {
	return "arn:aws:iam::" + w.account() + ":role/" + role.Name
}

// RoleKey returns the access key that signs the calls made in a role.
func RoleKey(roleARN string) string {
	account, _, _ := strings.Cut(strings.TrimPrefix(roleARN, "arn:aws:iam::"), ":")
	return roleKeyPrefix + account + "." + lastSegment(roleARN)
}

func accountOfRoleKey(key string) string {
	rest, assumed := strings.CutPrefix(key, roleKeyPrefix)
	if !assumed {
		return ""
	}
	account, _, _ := strings.Cut(rest, ".")
	return account
}

func (*World) assumeRole(r *request) string {
	arn := r.Params.Get("RoleArn")
	for _, w := range r.worlds {
		for _, role := range w.Roles {
			if w.roleARN(role) == arn && role.trusts(r) {
				return w.session(role)
			}
		}
	}
	return r.fail("AccessDenied")
}

func (role Role) trusts(r *request) bool {
	return unsetOr(role.TrustedKey, r.Key) &&
		unsetOr(role.ExternalID, r.Params.Get("ExternalId")) &&
		role.WebToken == r.Params.Get("WebIdentityToken")
}

func (w *World) session(role Role) string {
	credentials := element("Credentials",
		text("AccessKeyId", RoleKey(w.roleARN(role))),
		text("SecretAccessKey", SecretKey),
		text("SessionToken", "fake-session-token"),
		text("Expiration", time.Now().Add(time.Hour).UTC().Format(time.RFC3339)))
	user := "arn:aws:sts::" + w.account() + ":assumed-role/" + role.Name + "/session"
	return credentials + element("AssumedRoleUser", text("Arn", user))
}

func (w *World) callerIdentity(*request) string {
	return text("Account", w.account()) + text("Arn", "arn:aws:iam::"+w.account()+":user/fake")
}
