package kinds

import (
	"regexp"
	"slices"
	"strings"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/internal/prose"
	"replaceguard/plan"
)

// declaredBy is the type of model.DataStore.DeclaredBy.
type declaredBy = map[string]func(old *plan.Record) []string

const copyFiles = "copy its files to the new one"

var storedInStorage = []*model.DataStore{
	{
		Tokens: withV2("Bucket"), Noun: bucket.Noun, Name: "bucket",
		Contents: "all its objects and their versions", Inventory: "buckets", NameIsWorldwide: true,
		Item: "object that the program does not declare", Items: "objects that the program does not declare",
		DeclaredBy: declaredBy{
			"aws:s3/bucketObjectv2:BucketObjectv2": declaredObject,
			"aws:s3/bucketObject:BucketObject":     declaredObject,
			"aws:s3/objectCopy:ObjectCopy":         declaredObject,
		},
		Force: "forceDestroy",
		Settings: []model.Setting{
			{
				Tokens: awsToken("s3/bucketPublicAccessBlock:BucketPublicAccessBlock"), Of: "bucket",
				Guard: "public access block", SkipDelete: "skipDestroy",
			},
			// This type is listed because it names the bucket's KMS key.
			{Tokens: withV2("BucketServerSideEncryptionConfiguration"), Of: "bucket"},
			{Tokens: withV2("BucketLifecycleConfiguration"), Of: "bucket", Edits: []model.EditCheck{newExpiry("rules")}},
			{Tokens: withV2("BucketVersioning"), Of: "bucket", Edits: []model.EditCheck{
				turnedOff("versioningConfiguration", "status", "Enabled", "stops it from keeping what is overwritten or deleted"),
			}},
		},
		Edits: []model.EditCheck{newExpiry("lifecycleRules")}, KeepWhenDropped: []string{"lifecycleRules"},
		MustAgree: []string{"bucket", "bucketPrefix", "bucketNamespace"},
		CopyStep:  "copy its objects to the new one, as with `aws s3 sync`",
	},
	{
		Tokens: awsToken("ecr/repository:Repository"), Noun: repository.Noun, Name: "name",
		Contents: "all its images", Inventory: "repositories",
		Item: "image that the program does not push", Items: "images that the program does not push",
		DeclaredBy: declaredBy{
			"docker-build:index:Image":                 pushedImages,
			"docker:index/image:Image":                 pushedImages,
			"docker:index/registryImage:RegistryImage": pushedImages,
		},
		Force: "forceDelete", CopyStep: "push its images to the new one",
	},
	{
		Tokens: []string{typeVolume}, Noun: "EBS volume",
		Contents: "everything on the disk", Size: sizeIn("size", "GB"), Inventory: "volumes",
		Copies: []model.Copy{{
			// No fix offers this copy. To turn it on for an existing volume, the provider sends a ModifyVolume that
			// changes nothing, and AWS refuses that (terraform-provider-aws issue 31044).
			Noun: "final snapshot", Inputs: []string{"finalSnapshot"}, Lasts: true,
			IsLeft:   func(get model.Properties) plan.Answer { return model.IsOn(get("finalSnapshot")) },
			Describe: saying("a final snapshot"),
		}},
		StartsFrom: []string{"snapshotId"},
		Restore: &model.Restore{
			Input: "snapshotId", CanChange: []string{"availabilityZone", "multiAttachEnabled"},
			Encrypted: "encrypted", Key: "kmsKeyId",
		},
		CopyStep: copyFiles,
	},
	{
		Tokens: awsToken("ec2/instance:Instance"), Noun: "EC2 instance",
		Contents: "the disks that are deleted with it", Size: disksOfInstance,
		NewOne: "The new one starts with new disks.", Inventory: "instances",
		Holds:     []string{"aws:ec2/placementGroup:PlacementGroup", "aws:ec2/dedicatedHost:DedicatedHost"},
		MayRefuse: "disableApiTermination",
		Matters: &model.Signs{
			InState: func(old *plan.Record) bool {
				return len(deletedDisks(old.Property("ebsBlockDevices"))) > 0 || old.Property("disableApiTermination").True()
			},
			Description: "a disk in `ebsBlockDevices` is deleted with it, or it has `disableApiTermination`",
		},
		LosesNothing: func(get model.Properties) bool { return disksOfInstance(get) == "" },
	},
	{
		Tokens: awsToken("efs/fileSystem:FileSystem"), Noun: "EFS file system",
		Contents: "all its files", Inventory: "EFS file systems", Name: "creationToken", ShownAs: "id",
		Settings: []model.Setting{{
			Tokens: awsToken("efs/backupPolicy:BackupPolicy"), Of: "fileSystemId",
			Edits: []model.EditCheck{turnedOff("backupPolicy", "status", "ENABLED", "turns off its automatic backups")},
		}},
		CopyStep: copyFiles,
	},
	fsxFileSystem("lustreFileSystem:LustreFileSystem", "FSx for Lustre file system", true),
	fsxFileSystem("windowsFileSystem:WindowsFileSystem", "FSx for Windows file system", false),
	{
		Tokens: awsToken("backup/vault:Vault"), Noun: "backup vault", Name: "name",
		Contents: "all its recovery points", Inventory: "backup vaults", Item: "recovery point", Items: "recovery points",
		Force: "forceDestroy",
	},
	{
		Tokens: awsToken("codecommit/repository:Repository"), Noun: "CodeCommit repository", Name: "repositoryName",
		Contents: "all its commits and pull requests", Inventory: "CodeCommit repositories", Item: "branch", Items: "branches",
	},
	{
		Tokens: awsToken("glue/catalogDatabase:CatalogDatabase"), Noun: "Glue database", Name: "name",
		Contents: "the definitions of its tables and partitions, but not their files", Inventory: "Glue databases",
		Item: "table that the program does not declare", Items: "tables that the program does not declare",
		DeclaredBy: declaredBy{"aws:glue/catalogTable:CatalogTable": func(old *plan.Record) []string {
			return []string{awsterms.GlueTableKey(old.Property("databaseName").Text(), old.Property("name").Text())}
		}},
		// A database with a target is only a link to another.
		LosesNothing: func(get model.Properties) bool { return len(get("targetDatabase").Texts()) > 0 },
		CopyStep:     "copy the definitions of its tables to the new one",
	},
}

// withV2 returns the token of an S3 type, and the one that it had in pulumi-aws 6.
func withV2(name string) []string {
	token := func(name string) string { return "aws:s3/b" + name[1:] + ":" + name }
	return []string{token(name), token(name + "V2")}
}

// declaredObject leaves out an object whose contents the program ignores, because something else then writes them.
func declaredObject(old *plan.Record) []string {
	if ignoresAny(old, "content", "contentBase64", "source", "etag", "sourceHash") {
		return nil
	}
	return objectKeys(old.ID, old.Property)
}

var imageDigest = regexp.MustCompile(`sha256:[0-9a-f]{64}`)

// pushedImages returns the digest of the image that a Docker provider pushed. Each provider has its own output for it.
func pushedImages(old *plan.Record) (keys []string) {
	for _, output := range []string{"digest", "repoDigest", "sha256Digest"} {
		if digest := imageDigest.FindString(old.Property(output).Text()); digest != "" {
			keys = append(keys, awsterms.ImageKey(digest))
		}
	}
	return keys
}

func isDeletedWithInstance(disk props.Value) bool {
	return isOff(disk.Get("deleteOnTermination"), true) != plan.Yes
}

// deletedDisks names the disks of a list that are deleted with their instance, as in "/dev/sdf of 100 GB".
func deletedDisks(disks props.Value) (names []string) {
	for _, disk := range disks.Items() {
		if isDeletedWithInstance(disk) {
			names = append(names, disk.Get("deviceName").Display()+diskSize(disk))
		}
	}
	return slices.Sorted(slices.Values(names))
}

func diskSize(disk props.Value) string {
	if size := sizeIn("volumeSize", "GB")(disk.Get); size != "" {
		return " of " + size
	}
	return ""
}

func disksOfInstance(get model.Properties) string {
	names := deletedDisks(get("ebsBlockDevices"))
	if root := get("rootBlockDevice").Block(); isDeletedWithInstance(root) {
		names = append(names, "the root disk"+diskSize(root))
	}
	return prose.Conjoin(names)
}

func fsxFileSystem(token, noun string, skipsBackupByDefault bool) *model.DataStore {
	store := &model.DataStore{
		Tokens: awsToken("fsx/" + token), Noun: noun,
		Contents: "all its files", Size: sizeIn("storageCapacity", "GB allocated"), Inventory: "FSx file systems",
		// A scratch file system is made for data that can be lost.
		LosesNothing: func(get model.Properties) bool { return strings.HasPrefix(get("deploymentType").Text(), "SCRATCH") },
		Copies: []model.Copy{{
			Noun: "final backup", Inputs: []string{"skipFinalBackup"}, Lasts: true,
			IsLeft:   func(get model.Properties) plan.Answer { return isOff(get("skipFinalBackup"), skipsBackupByDefault) },
			Describe: saying("a final backup"),
		}},
		Holds:      awsToken("directoryservice/directory:Directory"),
		StartsFrom: []string{"backupId", "importPath"}, CopyStep: copyFiles,
	}
	// The provider keeps a Lustre file system's retention when the input is dropped, and sets a Windows one's to a week.
	backups := retention{input: "automaticBackupRetentionDays", fallback: 7, expires: "automatic backups"}
	if skipsBackupByDefault {
		backups.fallback = 0
		store.KeepWhenDropped = []string{backups.input}
	}
	store.Edits = []model.EditCheck{backups.lowered}
	return store
}
