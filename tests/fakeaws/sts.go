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
	// TrustedKey is the only access key that may assume the role. RoleKey gives that of another role.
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
			if w.roleARN(role) == arn && unsetOr(role.TrustedKey, r.Key) && unsetOr(role.ExternalID, r.Params.Get("ExternalId")) &&
				role.WebToken == r.Params.Get("WebIdentityToken") {
				return element("Credentials", text("AccessKeyId", RoleKey(arn)), text("SecretAccessKey", SecretKey),
					text("SessionToken", "fake-session-token"), text("Expiration", time.Now().Add(time.Hour).UTC().Format(time.RFC3339))) +
					element("AssumedRoleUser", text("Arn", "arn:aws:sts::"+w.account()+":assumed-role/"+role.Name+"/session"))
			}
		}
	}
	return r.fail("AccessDenied")
}

func (w *World) callerIdentity(*request) string {
	return text("Account", w.account()) + text("Arn", "arn:aws:iam::"+w.account()+":user/fake")
}
