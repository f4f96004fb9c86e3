package kinds

import "replaceguard/internal/model"

var serviceQuotaTypes = []*model.Type{
	{Tokens: awsToken("servicequotas/serviceQuota:ServiceQuota"), HoldsOnlyByReference: true, RaisesQuota: "quotaCode"},
}
