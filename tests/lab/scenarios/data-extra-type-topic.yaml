# A topic is not a data store until `extraTypes` says so. Its subscriptions go with it.
before: {alerts: {type: "aws:sns:Topic"}}
outside: [{call: sns.subscribe, with: {TopicArn: "<<alerts.arn>>", Protocol: email, Endpoint: ada@example.com}}]
change: {alerts: null}
data: [{call: sns.list_subscriptions_by_topic, with: {TopicArn: "<<alerts.arn>>"}, has: ada@example.com}]
pack: {data-loss: {enforcementLevel: mandatory, extraTypes: ["aws:sns/topic:Topic"]}}
outcome: succeeds
blocks: data-loss
names: [whatever it holds]
fixes:
  - says: keep the resource in the program
    change: {alerts: {type: "aws:sns:Topic"}}
  - says: 'keep it in AWS: first deploy `retainOnDelete: true` on "alerts", in an update that does not delete it'
    first: {alerts: {options: {retainOnDelete: true}}}
