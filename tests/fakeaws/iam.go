package fakeaws

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
)

var iamService = &service{
	name:        "iam",
	sdkID:       "IAM",
	endpointKey: "iam",
	protocol:    queryProtocol,
	global:      true,
	handlers: map[string]handler{
		"GetAccountSummary": (*World).getAccountSummary,
		"GetLoginProfile":   (*World).getLoginProfile,
		"GetRolePolicy":     inlinePolicy("Role"),
		"GetUserPolicy":     inlinePolicy("User"),
		"ListAccessKeys": entityList("User", "AccessKeyMetadata", "AccessKeyId",
			func(e *Entity) []string { return e.AccessKeys }),
		"ListAttachedRolePolicies": entityList("Role", "AttachedPolicies", "PolicyArn",
			func(e *Entity) []string { return e.Attached }),
		"ListAttachedUserPolicies": entityList("User", "AttachedPolicies", "PolicyArn",
			func(e *Entity) []string { return e.Attached }),
		"ListEntitiesForPolicy": (*World).listPolicyEntities,
		"ListInstanceProfiles":  entityNames("InstanceProfile"),
		"ListPolicies":          (*World).listPolicies,
		"ListRoles":             entityNames("Role"),
		"ListMFADevices": entityList("User", "MFADevices", "SerialNumber",
			func(e *Entity) []string { return e.Devices }),
		"ListRolePolicies": entityList("Role", "PolicyNames", "",
			func(e *Entity) []string { return e.Inline }),
		"ListSSHPublicKeys": entityList("User", "SSHPublicKeys", "SSHPublicKeyId",
			func(e *Entity) []string { return e.SSHKeys }),
		"ListServiceSpecificCredentials": entityList("User", "ServiceSpecificCredentials", "ServiceSpecificCredentialId",
			func(e *Entity) []string { return e.Logins }),
		"ListSigningCertificates": entityList("User", "Certificates", "CertificateId",
			func(e *Entity) []string { return e.Certificates }),
		"ListUserPolicies": entityList("User", "PolicyNames", "",
			func(e *Entity) []string { return e.Inline }),
	},
}

var iamPages = pageLimits{"MaxItems", 1, 1000, 100}

// Entity is an IAM role, user or group. Only a user has credentials.
type Entity struct {
	// Attached has the ARNs of managed policies, and Inline has the names of inline policies.
	Attached, Inline                                   []string
	AccessKeys, Devices, Certificates, SSHKeys, Logins []string
	Password                                           bool
	// Documents has the text of each inline policy whose text matters, by its name.
	Documents map[string]string
}

// AddEntity returns the "Role", "User" or "Group" of that name, which it adds if need be.
func (w *World) AddEntity(kind, name string) *Entity { return entry(&w.Entities, kind+"/"+name) }

// AddPolicy returns the managed policy's ARN.
func (w *World) AddPolicy(name string) string {
	w.Policies = append(w.Policies, "arn:aws:iam::"+w.account()+":policy/"+name)
	return w.Policies[len(w.Policies)-1]
}

func (w *World) entity(r *request, kind string) *Entity {
	if entity := w.Entities[kind+"/"+r.Params.Get(kind+"Name")]; entity != nil {
		return entity
	}
	r.fail("NoSuchEntity")
	return &Entity{}
}

func iamPage(token string) string { return flag("IsTruncated", token != "") + text("Marker", token) }

// entityList returns the handler of a call that lists one field of an entity, such as a user's access keys.
// member is the element that holds each value. Without a member, the items are plain text.
func entityList(kind, name, member string, field func(*Entity) []string) handler {
	return func(w *World, r *request) string {
		page, token := paged(r, iamPages, field(w.entity(r, kind)), nil)
		if member == "" {
			return iamPage(token) + texts(name, "member", page)
		}
		return iamPage(token) + list(name, "member", page, func(item string) string {
			return text(member, item) +
				text("PolicyName", lastSegment(item)) +
				text("ServiceName", "codecommit.amazonaws.com")
		})
	}
}

func inlinePolicy(kind string) handler {
	return func(w *World, r *request) string {
		entity, name := w.entity(r, kind), r.Params.Get("PolicyName")
		if !slices.Contains(entity.Inline, name) {
			return r.fail("NoSuchEntity")
		}
		return text("PolicyName", name) + text("PolicyDocument", url.PathEscape(cmp.Or(entity.Documents[name], "{}")))
	}
}

func (w *World) getLoginProfile(r *request) string {
	if !w.entity(r, "User").Password {
		return r.fail("NoSuchEntity")
	}
	return element("LoginProfile", text("UserName", r.Params.Get("UserName")))
}

func (w *World) listPolicyEntities(r *request) string {
	policy := r.Params.Get("PolicyArn")
	if !slices.Contains(w.Policies, policy) {
		return r.fail("NoSuchEntity")
	}
	page, token := paged(r, iamPages, slices.Sorted(maps.Keys(w.Entities)), func(key *string) bool {
		return slices.Contains(w.Entities[*key].Attached, policy)
	})
	out := iamPage(token)
	for _, kind := range []string{"Role", "User", "Group"} {
		ofKind := slices.DeleteFunc(slices.Clone(page), func(key string) bool {
			return !strings.HasPrefix(key, kind+"/")
		})
		out += records("Policy"+kind+"s", "member", kind+"Name", mapped(ofKind, lastSegment))
	}
	return out
}

func entityNames(kind string) handler {
	return func(w *World, r *request) string {
		page, token := paged(r, iamPages, slices.Sorted(maps.Keys(w.Entities)), func(key *string) bool {
			return strings.HasPrefix(*key, kind+"/")
		})
		return iamPage(token) + records(kind+"s", "member", kind+"Name", mapped(page, lastSegment))
	}
}

func (w *World) listPolicies(r *request) string {
	page, token := paged(r, iamPages, w.Policies, nil)
	return iamPage(token) + list("Policies", "member", page, func(arn string) string {
		return text("Arn", arn) + text("PolicyName", lastSegment(arn))
	})
}
