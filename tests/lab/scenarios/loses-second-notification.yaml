# https://github.com/hashicorp/terraform/pull/8854 (the same wish in anomalyco/ion 1028)
# A bucket has one notification setting. A second resource for it overwrites the first one's subscriber.
uses: [bucket]
before:
  thumbnails: {type: "aws:sqs:Queue"}
  audits: {type: "aws:sqs:Queue"}
  onImage:
    type: aws:s3:BucketNotification
    properties: {bucket: "${files.id}", queues: [{id: images, queueArn: "${thumbnails.arn}", events: ["s3:ObjectCreated:*"], filterSuffix: .png}]}
change:
  onReport:
    type: aws:s3:BucketNotification
    properties: {bucket: "${files.id}", queues: [{id: reports, queueArn: "${audits.arn}", events: ["s3:ObjectCreated:*"], filterSuffix: .csv}]}
outcome: loses
setting: onImage.queues
blocks: silent-delete
fixes:
  - says: move the settings of "onReport" into "onImage", and remove "onReport"
    change:
      onReport: null
      onImage:
        properties:
          queues:
            - {id: images, queueArn: "${thumbnails.arn}", events: ["s3:ObjectCreated:*"], filterSuffix: .png}
            - {id: reports, queueArn: "${audits.arn}", events: ["s3:ObjectCreated:*"], filterSuffix: .csv}
