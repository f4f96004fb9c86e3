# An instance's root volume is edited in place, and cannot shrink.
uses: [network, group, instance]
before: {host: {properties: {rootBlockDevice: {volumeSize: 30}}}}
change: {host: {properties: {rootBlockDevice: {volumeSize: 20}}}}
outcome: fails
error: New size cannot be smaller than existing size
blocks: update-rejected
stops: true
fixes:
  - says: 'set `rootBlockDevice.volumeSize` to at least 30'
    change: {host: {properties: {rootBlockDevice: {volumeSize: 30}}}}
  - says: 'keep the size as it is: ignoreChanges: ["rootBlockDevice.volumeSize"]'
    change: {host: {options: {ignoreChanges: [rootBlockDevice.volumeSize]}}}
