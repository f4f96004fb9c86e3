"""Plays a scenario in which `pulumi policy analyze` is judged against the removal that it warns of."""

import json

import verdict
from play import Play


class AuditPlay(Play):
    def change(self) -> None:
        scenario = self.scenario
        if self.options.pack:
            violations = self.audit()
            blocking = set(verdict.policies(violations, blocking=True))
            if blocking != {scenario.get("blocks")} - {None}:
                raise verdict.Mismatch(f"blocked by {blocking or 'nothing'}")
            verdict.judge_words(scenario, self.stack.fill, violations)
            if self.case.pinned:
                self.options.pins.check(self.case.name, violations)
        if not self.case.trusted:
            self.update(scenario, [], [], scenario["outcome"])
            self.judge_loss()

    def apply_fix(self, step: dict) -> None:
        self.deploy_first(step)
        if violations := self.audit():
            raise verdict.Mismatch(f"the audit still says: {violations[0]['message']}")
        # A safeguard such as `protect` makes the removal fail, so only the data is judged.
        self.observe("up", "--yes", "--skip-preview")
        self.judge_kept(step)

    def audit(self) -> list[dict]:
        _, pack = self.flags(self.scenario)
        done = self.stack.pulumi("policy", "analyze", "--json", *pack)
        self.transcript.append(done.stdout)
        events = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
        violations = [event["policyEvent"] for event in events if "policyEvent" in event]
        if done.returncode and not verdict.policies(violations, blocking=True):
            raise verdict.Mismatch("the audit broke")
        return violations
