package plan

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestParseFlags(t *testing.T) {
	const web = "urn:pulumi:dev::shop::aws:ec2/securityGroup:SecurityGroup::web"
	type read struct {
		Everything, Replaced, Excluded bool
		Refreshes                      Answer
	}
	unread := read{Refreshes: Maybe}
	for _, c := range []struct {
		line, variable string
		byProject      Answer
		want           read
	}{
		{line: "preview --policy-pack pack --diff", want: read{Everything: true}},
		{line: "--non-interactive up -yr", want: read{Everything: true, Refreshes: Yes}},
		{line: "up --yes --refresh", want: read{Everything: true, Refreshes: Yes}},
		{line: "up", byProject: Yes, want: read{Everything: true, Refreshes: Yes}},
		{line: "up --refresh=false", byProject: Yes, want: read{Everything: true}},
		{line: "up", variable: "PULUMI_OPTION_REFRESH=true", want: read{Everything: true, Refreshes: Yes}},
		{line: "up -stest -m -r", want: read{Everything: true}},
		{line: "up -t " + web, want: read{}},
		{line: "up --target-of-a-later-cli x", want: read{}},
		{line: "up --replace " + web, want: read{Everything: true, Replaced: true}},
		{line: "up --target-replace=**::web", want: read{Replaced: true}},
		{line: "up --replace *::web", want: read{Everything: true}},
		{line: "up --exclude **SecurityGroup::w*", want: read{Excluded: true}},
		{line: "preview -x " + web, want: read{Excluded: true}},
		{line: "up", variable: "PULUMI_OPTION_TARGET=" + web, want: read{}},
		{line: "up", variable: "PULUMI_OPTION_TARGET_OF_A_LATER_CLI=x", want: read{}},
		{line: "up", variable: "PULUMI_OPTION_REPLACE=other," + web, want: read{Everything: true, Replaced: true}},
		{line: "up --replace other", variable: "PULUMI_OPTION_REPLACE=" + web, want: read{Everything: true}},
		{line: "up", variable: "PULUMI_OPTION_EXCLUDE=" + web, want: read{Excluded: true}},
		{line: "up --refresh=false", variable: "PULUMI_OPTION_REFRESH=true", want: read{Everything: true}},
		{line: "up", variable: "REPLACE=" + web, want: read{Everything: true}},
		{line: "up --replace", want: unread},
		{line: "destroy --run-program -s preview", want: unread},
		{line: "watch", want: unread},
	} {
		t.Run(c.line+" "+c.variable, func(t *testing.T) {
			flags := ParseFlags(strings.Fields("pulumi "+c.line), []string{c.variable}, c.byProject)
			assert.Equal(t, c.want, read{flags.line().CoversEverything(), flags.line().Replaces(web), flags.line().Excludes(web), flags.Refreshes()})
		})
	}
}

func FuzzParseFlags(f *testing.F) {
	f.Add("up --replace **::w(* --exclude \xff -r")
	f.Add("preview -t")
	f.Fuzz(func(t *testing.T, line string) {
		flags := ParseFlags(strings.Fields("--target=x "+line), nil, No)
		assert.False(t, flags.line().CoversEverything())
	})
}
