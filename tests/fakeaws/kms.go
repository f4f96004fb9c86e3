package fakeaws

var kmsService = &service{
	name:        "kms",
	sdkID:       "KMS",
	endpointKey: "kms",
	protocol:    jsonProtocol,
	handlers: map[string]handler{
		"DescribeKey":     (*World).describeKey,
		"GetKeyLastUsage": (*World).getKeyLastUsage,
	},
}

// KMSKey is a multi-Region key if it is a Replica.
var KMSKey = &StoreType{identify: func(w *World, key *Store) {
	key.ID = w.uuid()
	key.ARN = w.arn("kms", "key/"+key.ID)
}}

func (w *World) describeKey(r *request) string {
	key := w.storeCalled(KMSKey, r.Params.Get("KeyId"))
	if key == nil {
		return r.fail("NotFoundException")
	}
	type metadata struct {
		Arn, KeyState, KeySpec string
		MultiRegion            bool
	}
	return toJSON(map[string]metadata{"KeyMetadata": {
		Arn:         key.ARN,
		KeyState:    choose(key.PendingDeletion, "PendingDeletion", "Enabled"),
		KeySpec:     choose(key.Asymmetric, "RSA_2048", "SYMMETRIC_DEFAULT"),
		MultiRegion: key.Replica,
	}})
}

func (w *World) getKeyLastUsage(r *request) string {
	key := w.storeCalled(KMSKey, r.Params.Get("KeyId"))
	if key == nil {
		return r.fail("NotFoundException")
	}
	var usage struct {
		KeyCreationDate, TrackingStartDate int64
		KeyLastUsage                       struct {
			Timestamp int64 `json:",omitempty"`
		}
	}
	usage.KeyCreationDate = Created.Unix()
	usage.TrackingStartDate = choose(key.Untracked, Created.AddDate(0, 1, 0), Created).Unix()
	usage.KeyLastUsage.Timestamp = seconds(key.LastUsed)
	return toJSON(usage)
}
