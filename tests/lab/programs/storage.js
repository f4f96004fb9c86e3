// A table, a bucket and a key with generated names, which a refactoring moves into a component.
const aws = require("@pulumi/aws");
const pulumi = require("@pulumi/pulumi");

const { IN_COMPONENT, TABLE_ALIAS, BUCKET_ALIAS, KEY_ALIAS } = process.env;

const parent = IN_COMPONENT ? new pulumi.ComponentResource("shop:index:Storage", "storage") : undefined;
const options = (alias) => ({ parent, aliases: alias ? [alias] : [] });

const schema = { hashKey: "id", billingMode: "PAY_PER_REQUEST", attributes: [{ name: "id", type: "S" }] };
new aws.dynamodb.Table("orders", schema, options(TABLE_ALIAS));
new aws.s3.Bucket("files", { forceDestroy: true }, options(BUCKET_ALIAS));
new aws.kms.Key("key", {}, options(KEY_ALIAS));
