package protocol

import "testing"

// The export keeps secrets as ciphertext, so the pack cannot read what a secret input used to be.
// Every update here succeeds.
func TestSecretsInTheStateCauseNoFalseBlock(t *testing.T) {
	db := group("db", "")
	home := rule("home", "$web", "cidrBlocks: [!secret 10.9.0.0/16]")
	onSecretGroup := rule("home", "!secret $web", "cidrBlocks: [10.1.0.0/16]")
	fromSecretGroup := rule("in", "$db", "sourceSecurityGroupId: !secret $web")
	modern := vpcRule("in", "$db", "referencedSecurityGroupId: !secret $web")
	inline := db.set("ingress: !secret [{" + ssh + ", securityGroups: [$web]}]")
	hidden := api.usingTasks("!secret $web")
	all := map[string]scenario{
		"a rule with a secret range gains another": {
			before: stack{generated, home}, change: stack{home.replacedBy("cidrBlocks: [!secret 10.9.0.0/16, 10.2.0.0/16]")},
		},
		"a rule on a secret group gains a range": {
			before: stack{generated, onSecretGroup}, change: stack{onSecretGroup.replacedBy("cidrBlocks: [10.1.0.0/16, 10.2.0.0/16]")},
		},
		"a rule with a secret source leaves with it": {
			before: stack{generated, db, fromSecretGroup}, change: stack{generated.removed(), fromSecretGroup.removed()},
		},
		"a rule with a secret source is deleted ahead": {
			before: stack{fixed, db, fromSecretGroup}, change: stack{redescribed(fixed), fromSecretGroup.replacedBy("")},
		},
		"a rule with a secret source follows": {before: stack{generated, db, modern}, change: stack{redescribed(generated)}},
		"a rule on a secret group follows": {
			before: stack{generated, db, modern.set("securityGroupId: !secret $db, referencedSecurityGroupId: $web")}, change: stack{redescribed(generated)},
		},
		"a secret inline list follows":  {before: stack{generated, inline}, change: stack{redescribed(generated)}},
		"a secret inline list drops it": {before: stack{generated, inline}, change: stack{generated.removed(), db.set("ingress: []")}},
		"a service follows":             {before: stack{generated, hidden}, change: stack{redescribed(generated)}},
		"a service moves meanwhile":     {before: stack{fixed, spare, hidden}, change: stack{redescribed(fixed), api.usingTasks("!secret $spare")}},
		"a service drops a secret id from config": {
			before: stack{generated, spare, api.usingTasks("!secret =web")}, change: stack{generated.removed(), api.usingTasks("$spare")},
		},
	}
	for name, s := range all {
		t.Run(name, func(t *testing.T) {
			r := s.setUp(t)
			assertNoBlock(t, r.play(t, r.engine).violations)
		})
	}
}

func TestSecretsInTheStateHideNoBlock(t *testing.T) {
	hidden := api.usingTasks("!secret $web")
	home := rule("home", "$web", "cidrBlocks: [!secret 10.9.0.0/16]")
	scenarios{
		"a service waits": {before: stack{fixed, hidden}, change: stack{redescribed(fixed)}, want: blocks("delete-blocked", "web", "this stack: api")},
		"a service waits, without AWS": {
			before: stack{fixed, hidden}, change: stack{redescribed(fixed)}, env: withoutCredentials, want: and(blocks("delete-blocked", "web"), unchecked()),
		},
		"a rule that stays has the permission": {before: stack{generated, home}, change: stack{home.named("twin")}, want: blocks("name-collision", "twin")},
	}.run(t)
}
