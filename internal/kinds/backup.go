package kinds

import "replaceguard/internal/model"

var backupTypes = []*model.Type{
	likeUndeclared("aws:backup/vault:Vault", autoNamedTraits("name", replacing("kmsKeyArn"))),
}
