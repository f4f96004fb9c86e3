# Turning encryption on replaces the file system. The emulator stores no files, so the proof is that it is gone.
before: {shared: {type: "aws:efs:FileSystem"}}
change: {shared: {properties: {encrypted: true}}}
data: [{call: efs.describe_file_systems, with: {FileSystemId: "<<shared.id>>"}}]
outcome: succeeds
warns: data-loss
names: [encrypted]
