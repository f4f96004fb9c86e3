package kinds

import "replaceguard/internal/model"

var kmsTypes = []*model.Type{
	likeUndeclared("aws:kms/key:Key", regionalTraits(
		properties{
			{Name: "keyUsage", Default: "ENCRYPT_DECRYPT"}, {Name: "customerMasterKeySpec", Default: "SYMMETRIC_DEFAULT"},
		},
		replacing("multiRegion"), emptyByDefault("customKeyStoreId", "xksKeyId"),
	)),
}
