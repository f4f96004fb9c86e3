package fakeaws

var cognitoService = &service{
	name:        "cognito-idp",
	sdkID:       "COGNITO_IDENTITY_PROVIDER",
	endpointKey: "cognitoidp",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeUserPool": (*World).describeUserPool,
	},
}

// UserPool is a Cognito user pool.
var UserPool = &StoreType{identify: func(w *World, pool *Store) {
	pool.ID = w.region() + "_" + w.hex(9)
	pool.ARN = w.arn("cognito-idp", "userpool/"+pool.ID)
}}

func (w *World) describeUserPool(r *request) string {
	pool := w.storeCalled(UserPool, r.Params.Get("UserPoolId"))
	if pool == nil {
		return r.fail("ResourceNotFoundException")
	}
	type description struct {
		Arn, DeletionProtection string
		EstimatedNumberOfUsers  int64
	}
	protection := choose(pool.Protected, "ACTIVE", "INACTIVE")
	return toJSON(map[string]description{"UserPool": {pool.ARN, protection, pool.Count}})
}
