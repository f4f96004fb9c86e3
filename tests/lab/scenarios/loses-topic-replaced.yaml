# `--replace` creates first whatever the name, so the topic that it "creates" is the one that it then deletes.
before: {news: {type: "aws:sns:Topic", properties: {name: news}}}
args: [--replace, "<<news.urn>>"]
outcome: loses
blocks: silent-delete
fixes:
  - {says: 'set `deleteBeforeReplace: true` on "news"', change: {news: {options: {deleteBeforeReplace: true}}}}
  - {says: "give it another `name`", change: {news: {properties: {name: news2}}}}
