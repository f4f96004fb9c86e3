# A ListenerCertificate is renamed without an alias. The update succeeds and leaves the certificate detached.
uses: [network, group, balancer, tls]
before:
  shop: {type: "aws:acm:Certificate", properties: {domainName: shop.example.com, validationMethod: DNS}}
  extra: &extra {type: "aws:lb:ListenerCertificate", properties: {listenerArn: "${https.arn}", certificateArn: "${shop.arn}"}}
change: {extra: null, second: *extra}
outcome: succeeds
warns: name-collision
names: [detaches]
fixes:
  - {says: 'if "second" is "extra" renamed, add aliases: ["<<extra.urn>>"]', change: {second: {options: {aliases: ["<<extra.urn>>"]}}}}
