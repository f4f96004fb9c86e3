# A topic is not a data store until `extraTypes` says so. Its subscriptions go with it.
before: {alerts: {type: "aws:sns:Topic"}}
outside: [{call: sns.subscribe, with: {TopicArn: "<<alerts.arn>>", Protocol: email, Endpoint: ada@example.com}}]
change: {alerts: null}
data: [{call: sns.list_subscriptions_by_topic, with: {TopicArn: "<<alerts.arn>>"}, has: ada@example.com}]
pack: {data-loss: {enforcementLevel: mandatory, extraTypes: ["aws:sns/topic:Topic"]}}
outcome: succeeds
blocks: data-loss
names: [whatever it holds]
