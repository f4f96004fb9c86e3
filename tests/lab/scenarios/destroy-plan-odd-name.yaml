# The logical name has what a shell would run or expand, and the printed commands must take it as text.
before:
  "it's $(exit 1) `id`; *!": {type: "aws:sns:Topic", properties: {name: news}, options: {protect: true}}
judged_in: destroy
outcome: fails
error: protect
blocks: delete-blocked
plans:
  keep: {deployments: 0}
