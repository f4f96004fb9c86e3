package awsdeps

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/kms"
	kmstypes "github.com/aws/aws-sdk-go-v2/service/kms/types"

	"replaceguard/internal/parallel"
)

type kmsAPI struct {
	DescribeKey     operation[kms.DescribeKeyInput, kms.DescribeKeyOutput, kms.Options]
	GetKeyLastUsage operation[kms.GetKeyLastUsageInput, kms.GetKeyLastUsageOutput, kms.Options]
}

func newKMSAPI(config aws.Config, settings Settings) kmsAPI {
	client := kms.NewFromConfig(config, func(o *kms.Options) {
		settings.setEndpoint(&o.BaseEndpoint, &o.EndpointOptions.UseFIPSEndpoint, "kms")
	})
	// GetKeyLastUsage has a far lower rate limit than DescribeKey, so it gets a client of its own.
	limited := kms.New(client.Options(), kms.WithAPIOptions(rateLimit{burst: 5, perSecond: 4.5}.apiOption()))
	return kmsAPI{client.DescribeKey, limited.GetKeyLastUsage}
}

var (
	describeKey     = addedAction("kms:DescribeKey")
	getKeyLastUsage = addedAction("kms:GetKeyLastUsage")
)

// keyInventory takes the id of a KMS key. A key is empty if it has never been used, so that nothing depends on it.
func keyInventory(ctx context.Context, c *Client, store *dataStore) {
	var described *kms.DescribeKeyOutput
	var usage *kms.GetKeyLastUsageOutput
	var describeErr, usageErr error
	parallel.Do(func() {
		described, describeErr = c.kms.DescribeKey(ctx, &kms.DescribeKeyInput{KeyId: &store.ID})
	}, func() {
		// An emulator that lacks this recent call answers with status 500, and more attempts would only take time.
		retryOnce := func(o *kms.Options) { o.RetryMaxAttempts = 2 }
		usage, usageErr = c.kms.GetKeyLastUsage(ctx, &kms.GetKeyLastUsageInput{KeyId: &store.ID}, retryOnce)
	})
	if describeErr == nil && described.KeyMetadata == nil {
		describeErr = errNotAWS
	}
	if store.recordError(failed(describeKey, describeErr), "NotFoundException") {
		return
	}
	key := described.KeyMetadata
	if key.KeyState == kmstypes.KeyStatePendingDeletion || key.KeyState == kmstypes.KeyStatePendingReplicaDeletion {
		store.Missing = true
		return
	}
	if store.recordError(failed(getKeyLastUsage, usageErr)) {
		return
	}
	if usage.KeyLastUsage != nil {
		store.LastUsed = aws.ToTime(usage.KeyLastUsage.Timestamp)
	}
	store.Empty = store.LastUsed.IsZero() && tracksEveryUse(key, usage)
}

// tracksEveryUse reports whether KMS would have recorded any use of a key. It has no record of the time before its
// tracking began, of the key's replicas in other regions, or of what people do with a public key that they downloaded.
func tracksEveryUse(key *kmstypes.KeyMetadata, usage *kms.GetKeyLastUsageOutput) bool {
	created, trackedSince := usage.KeyCreationDate, usage.TrackingStartDate
	if created == nil || trackedSince == nil || created.Before(*trackedSince) {
		return false
	}
	isHMAC := key.KeyUsage == kmstypes.KeyUsageTypeGenerateVerifyMac
	isSymmetric := isHMAC || key.KeySpec == kmstypes.KeySpecSymmetricDefault
	return isSymmetric && !aws.ToBool(key.MultiRegion)
}
