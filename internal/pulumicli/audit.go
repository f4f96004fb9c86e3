package pulumicli

import "path/filepath"

// AuditSource returns the `--stack` and the `--file` of the `pulumi policy analyze` that started this process.
// If both are empty, the command audits the selected stack.
func AuditSource() (stack, file string) {
	cli, found := FindProcess()
	if !found {
		return "", ""
	}
	set := newFlagSet()
	set.StringVar(&file, "file", "", "")
	// The flags that come before an error are still read.
	_ = set.Parse(cli.Args)
	if file != "" && !filepath.IsAbs(file) {
		file = filepath.Join(cli.Dir, file)
	}
	return set.Lookup("stack").Value.String(), file
}
