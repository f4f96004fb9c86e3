package kinds

import (
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/plan"
)

// defaultWaitingDays is for how long KMS and Secrets Manager wait before they carry out a delete.
const defaultWaitingDays = 30

var storedInKeys = []*model.DataStore{
	{
		Tokens: awsToken("kms/key:Key"), Noun: "KMS key", IsKey: true,
		Contents: "everything that it has encrypted, snapshots included, since it stops working at once",
		NewOne:   "The new key cannot decrypt what the old one encrypted.", Inventory: "keys",
		Copies: []model.Copy{{
			Noun: "waiting period", IsLeft: func(model.Properties) plan.Answer { return plan.Yes },
			Describe: func(get model.Properties) string {
				days := waitingDays(get("deletionWindowInDays"), defaultWaitingDays)
				return "the key, disabled, for " + days + ", in which `aws kms cancel-key-deletion` brings it back"
			},
		}},
		// A data store can name its key by an alias.
		Settings:  []model.Setting{{Tokens: awsToken("kms/alias:Alias"), Of: "targetKeyId"}},
		MustAgree: []string{"keyUsage", "customerMasterKeySpec", "enableKeyRotation", "rotationPeriodInDays"},
	},
	{
		Tokens: awsToken("secretsmanager/secret:Secret"), Noun: "secret", Name: "name",
		Contents: "its value and every earlier version", AlsoLoses: withReplicas("region"), Inventory: "secrets",
		DeclaredBy: declaredBy{"aws:secretsmanager/secretVersion:SecretVersion": declaredVersion},
		Copies: []model.Copy{{
			Noun: "recovery window", Without: "It has no recovery window.",
			Inputs: []string{"recoveryWindowInDays"}, Enable: "`recoveryWindowInDays: 30`", KeepsName: true,
			IsLeft: func(get model.Properties) plan.Answer {
				return isPositive(get("recoveryWindowInDays"), defaultWaitingDays)
			},
			Describe: func(get model.Properties) string {
				days := waitingDays(get("recoveryWindowInDays"), defaultWaitingDays)
				return "the secret, unreadable, for " + days + ", in which `aws secretsmanager restore-secret` brings it back"
			},
		}},
		Edits: []model.EditCheck{replicaDropped("region")}, KeepWhenDropped: []string{"replicas"},
		MustAgree: []string{"name", "namePrefix"},
		CopyStep:  "copy its value to the new one",
	},
	{
		Tokens: awsToken("ssm/parameter:Parameter"), Noun: "SSM parameter", Name: "name",
		Contents: "its value, which is set outside the program, and its history",
		NewOne:   "The new one has only the value in the program.",
		Matters: &model.Signs{
			InState:     func(old *plan.Record) bool { return ignoresAny(old, "value", "insecureValue") },
			Description: "`ignoreChanges` has `value`, which shows that the value is set outside the program",
		},
		CopyStep: "copy its value to the new one",
	},
	{
		Tokens: awsToken("cognito/userPool:UserPool"), Noun: "Cognito user pool",
		Contents: "all its users with their passwords, and its id", Inventory: "user pools", Item: "user", Items: "users",
		Protection: "deletionProtection",
		MustAgree:  []string{"aliasAttributes", "usernameAttributes"},
	},
	{
		Tokens: awsToken("ec2/eip:Eip"), Noun: "Elastic IP", ShownAs: "publicIp",
		Contents: "the address, which others may have in DNS or in an allow list", NewOne: "The new one has another address.",
		LosesNothing: isFromOwnPool,
	},
	{
		Tokens: awsToken("route53/zone:Zone"), Noun: hostedZone.Noun, ShownAs: "name",
		Contents: "all its records", Inventory: "hosted zones",
		Item: "record that the program does not declare", Items: "records that the program does not declare",
		DeclaredBy: declaredBy{"aws:route53/record:Record": func(old *plan.Record) []string {
			return recordKeys(old.ID, old.Property)
		}},
		Identity: &model.Identity{
			What:   "its name servers, so the domain does not resolve until its delegation has changed, which can take 48 hours",
			IsLost: getsOtherNameServers,
		},
		Force: "forceDestroy",
	},
	{
		Tokens: awsToken("eks/cluster:Cluster"), Noun: "EKS cluster", Name: "name",
		Contents:   "every Kubernetes object in it, its endpoint, and the OIDC issuer that IAM roles trust",
		Protection: "deletionProtection", KeepWhenDropped: []string{"deletionProtection"},
	},
}

func ignoresAny(old *plan.Record, inputs ...string) bool {
	for _, input := range inputs {
		if plan.Covers(old.IgnoreChanges, input) {
			return true
		}
	}
	return false
}

// declaredVersion leaves out a version whose text the program ignores, because the real value is then set by hand.
func declaredVersion(old *plan.Record) []string {
	if ignoresAny(old, "secretString", "secretBinary") {
		return nil
	}
	return []string{awsterms.SecretVersionKey(old.Property("versionId").Text())}
}

// isFromOwnPool reports whether an address returns to a pool of the account's own, from which it can be taken again.
func isFromOwnPool(get model.Properties) bool {
	pool := get("publicIpv4Pool").Text()
	return pool != "" && pool != "amazon" || has("customerOwnedIpv4Pool")(get)
}

// getsOtherNameServers reports whether a public zone gives way to another for the same domain. Only a reusable
// delegation set gives two zones the same name servers.
func getsOtherNameServers(old, next model.Properties) bool {
	domain := awsterms.PlainDomain(old("name").Text())
	isPublic := len(old("vpcs").Items()) == 0
	sameSet := has("delegationSetId")(old) && old("delegationSetId").Equal(next("delegationSetId"))
	return isPublic && !sameSet && domain != "" && domain == awsterms.PlainDomain(next("name").Text())
}
