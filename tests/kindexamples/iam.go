package kindexamples

import "replaceguard/tests/fakeaws"

var iamExamples = []Example{
	{
		Noun:       "IAM policy",
		Resource:   Declaration{policy, "name: $name"},
		ReplacedBy: "name: next",
		Holder:     Declaration{role, "managedPolicyArns: [$held]"},
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				shared := w.AddPolicy("shared")
				w.AddEntity("Group", "team").Attached = []string{shared}
				w.AddEntity("Role", "worker").Attached = []string{shared}
				w.AddEntity("User", "auditor").Attached = []string{shared}
				return shared
			},
			Want: []string{
				"firm IAM group team",
				"firm IAM role worker",
				"firm IAM user auditor",
			},
		},
	},
	{
		Noun:             "IAM role",
		Resource:         Declaration{role, "name: $name"},
		ReplacedBy:       "name: next",
		IDs:              []string{iamPrefix + "role/$name", iamPrefix + "role/service-role/$name"},
		Holder:           Declaration{rolePolicy, "role: $held"},
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				*w.AddEntity("Role", "app") = fakeaws.Entity{
					Attached: []string{w.AddPolicy("read")},
					Inline:   []string{"audit", "logs"},
				}
				return "app"
			},
			Want: []string{
				"firm attached policy read",
				"firm inline policy audit",
				"firm inline policy logs",
			},
		},
	},
	{
		Noun:       "IAM user",
		Resource:   Declaration{user, "name: $name"},
		ReplacedBy: "name: next",
		IDs:        []string{iamPrefix + "user/$name"},
		Holder:     Declaration{accessKey, "user: $held"},
		// The lookup shows only the last four characters of a key's id, which here ends in "holder".
		HolderName:       "...lder",
		HolderCannotMove: true,
		EveryHolder: &EveryHolder{
			Add: func(w *fakeaws.World) string {
				*w.AddEntity("User", "deployer") = fakeaws.Entity{
					Attached:     []string{w.AddPolicy("deploy")},
					Inline:       []string{"audit"},
					AccessKeys:   []string{"AKIAFAKEFAKEWXYZ"},
					Password:     true,
					Devices:      []string{iamPrefix + "mfa/phone"},
					Certificates: []string{"C1"},
					SSHKeys:      []string{"S1"},
					Logins:       []string{"L1"},
				}
				return "deployer"
			},
			Want: []string{
				"firm access key ...WXYZ",
				"firm attached policy deploy",
				"firm credential MFA device phone",
				"firm credential SSH key S1",
				"firm credential console password",
				"firm credential for codecommit.amazonaws.com L1",
				"firm credential signing certificate C1",
				"firm inline policy audit",
			},
		},
	},
}

const iamPrefix = "arn:aws:iam::" + fakeaws.Account + ":"

var policy = &Type{
	Token: "aws:iam/policy:Policy",
	Create: func(w *fakeaws.World, r Resource) string {
		return w.AddPolicy(r.awsName())
	},
}

var role = &Type{
	Token: "aws:iam/role:Role",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddEntity("Role", r.awsName()).Attached = r.Inputs.Get("managedPolicyArns").Texts()
		return r.awsName()
	},
}

var user = &Type{
	Token: "aws:iam/user:User",
	Create: func(w *fakeaws.World, r Resource) string {
		w.AddEntity("User", r.awsName()).Attached = r.Inputs.Get("managedPolicyArns").Texts()
		return r.awsName()
	},
}

var rolePolicy = &Type{
	Token: "aws:iam/rolePolicy:RolePolicy",
	Create: func(w *fakeaws.World, r Resource) string {
		addName(&w.AddEntity("Role", r.Text("role")).Inline, r.awsName())
		return r.Text("role") + ":" + r.awsName()
	},
}

var accessKey = &Type{
	Token: "aws:iam/accessKey:AccessKey",
	Create: func(w *fakeaws.World, r Resource) string {
		return addName(&w.AddEntity("User", r.Text("user")).AccessKeys, "AKIA"+r.Name)
	},
}
