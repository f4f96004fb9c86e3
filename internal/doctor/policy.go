package doctor

import (
	"strings"

	"replaceguard/internal/prose"
)

// Policy is an IAM policy document.
type Policy struct {
	Version   string
	Statement []Statement
}

// Statement allows some actions of one service.
type Statement struct {
	Sid, Effect string
	Action      []string
	Resource    string
}

// PolicyFor returns the policy that allows some actions, which must be sorted. It has a statement for each service, so
// that an organization can leave a service out.
func PolicyFor(actions []string) Policy {
	var statements []Statement
	for _, action := range actions {
		service, _, _ := strings.Cut(action, ":")
		// IAM takes only letters and digits in a statement's id, and a prefix such as "cognito-idp" has a hyphen.
		sid := "Replaceguard"
		for word := range strings.SplitSeq(service, "-") {
			sid += prose.Capitalize(word)
		}
		if len(statements) == 0 || statements[len(statements)-1].Sid != sid {
			// Most of these actions list a whole region and take no narrower resource.
			statements = append(statements, Statement{Sid: sid, Effect: "Allow", Resource: "*"})
		}
		last := &statements[len(statements)-1]
		last.Action = append(last.Action, action)
	}
	return Policy{"2012-10-17", statements}
}
