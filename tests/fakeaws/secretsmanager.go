package fakeaws

var secretsManagerService = &service{
	name:        "secretsmanager",
	sdkID:       "SECRETS_MANAGER",
	endpointKey: "secretsmanager",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeSecret": (*World).describeSecret,
	},
}

// AddSecret adds a secret. A deleted secret keeps its name until its recovery window ends.
func (w *World) AddSecret(name string, deleted bool) { *entry(&w.Secrets, name) = deleted }

func (w *World) describeSecret(r *request) string {
	name := r.Params.Get("SecretId")
	if w.Secrets[name] == nil {
		return r.fail("ResourceNotFoundException")
	}
	deleted := ""
	if *w.Secrets[name] {
		deleted = `,"DeletedDate":1700000000`
	}
	return `{"Name":` + toJSON(name) + `,"ARN":` + toJSON(w.arn("secretsmanager", "secret:"+name+"-AbCdEf")) + deleted + "}"
}
