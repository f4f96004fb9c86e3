package kinds

import (
	"fmt"
	"strings"

	"replaceguard/awsdeps"
	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
)

// This file has the commands that the plan of destroy-check prints for holders outside the stack. A holder that runs
// something, such as a load balancer or an instance, has none on purpose: only its owner can say where it should go.

// entityWords has the word for each sort of IAM entity in the AWS CLI's commands.
var entityWords = map[string]string{awsterms.IAMRole: "role", awsterms.IAMUser: "user", awsterms.IAMGroup: "group"}

func iamCommand(verb, operation, entityType, entity string, policyFlag ...string) *model.Command {
	word := entityWords[entityType]
	return &model.Command{
		Verb: verb, Operation: "iam " + operation + "-" + word + "-policy",
		Flags: append([]string{word + "-name", entity}, policyFlag...),
	}
}

// detachPolicy is for a role or a user that a policy is attached to.
func detachPolicy(entity model.Resource, policy awsdeps.Holder) *model.Command {
	return iamCommand("Detach", "detach", entity.Noun(), entity.Old.ID, "policy-arn", policy.ID)
}

func deleteInlinePolicy(entity model.Resource, policy awsdeps.Holder) *model.Command {
	return iamCommand("Delete", "delete", entity.Noun(), entity.Old.ID, "policy-name", policy.ID)
}

// detachFromEntity is for a policy that a role, a user or a group has.
func detachFromEntity(policy model.Resource, entity awsdeps.Holder) *model.Command {
	command := iamCommand("Detach", "detach", string(entity.Type), entity.ID, "policy-arn", policy.Old.ID)
	if entity.Type != awsterms.IAMGroup {
		// IAM lists both uses of a policy alike. To remove a boundary would widen what the entity may do.
		command.Caution = "Where the policy is a permissions boundary, set another boundary instead."
	}
	return command
}

func removeEventTarget(rule model.Resource, target awsdeps.Holder) *model.Command {
	bus, name := awsterms.SplitRuleID(rule.Old.ID)
	flags := []string{"rule", name, "ids", target.ID}
	if bus != "" {
		flags = append(flags, "event-bus-name", bus)
	}
	return &model.Command{Verb: "Remove", Operation: "events remove-targets", Flags: flags}
}

func revokeRule(_ model.Resource, holder awsdeps.Holder) *model.Command {
	rule := holder.Rule
	if rule == nil {
		return nil
	}
	permission := "IpProtocol=" + rule.Protocol
	if awsdeps.HasPorts(rule.Protocol) {
		permission += fmt.Sprintf(",FromPort=%d,ToPort=%d", rule.From, rule.To)
	}
	permission += ",UserIdGroupPairs=[{GroupId=" + rule.Source + "}]"
	return &model.Command{
		Verb: "Revoke", Operation: "ec2 revoke-security-group-" + rule.Direction,
		Flags: []string{"group-id", holder.ID, "ip-permissions", permission},
	}
}

// deleteInterface is only for an interface that is attached to nothing, since EC2 refuses to delete any other. An interface
// that is attached to an AWS service has a weaker grip.
func deleteInterface(_ model.Resource, holder awsdeps.Holder) *model.Command {
	if holder.Grip != awsdeps.Firm || strings.Contains(holder.Detail, awsterms.AttachedTo) {
		return nil
	}
	return &model.Command{
		Verb: "Delete", Operation: "ec2 delete-network-interface", Flags: []string{"network-interface-id", holder.ID},
		Caution: "First make sure that nobody keeps the interface for its address.",
	}
}

func turnOffProtection(protected model.Resource, _ awsdeps.Holder) *model.Command {
	turnOff := func(operation string, flags ...string) *model.Command {
		return &model.Command{Verb: "Turn off", Operation: operation, Flags: flags}
	}
	switch protected.Kind() {
	case dbInstance:
		// RDS changes this setting at once. `--apply-immediately` would also apply every other pending change.
		return turnOff("rds modify-db-instance --no-deletion-protection", "db-instance-identifier", protected.OldName().Text())
	case dbCluster:
		return turnOff("rds modify-db-cluster --no-deletion-protection", "db-cluster-identifier", protected.Old.ID)
	case table:
		return turnOff("dynamodb update-table --no-deletion-protection-enabled", "table-name", protected.Old.ID)
	case loadBalancer:
		return turnOff("elbv2 modify-load-balancer-attributes",
			"load-balancer-arn", protected.Old.ID, "attributes", "Key=deletion_protection.enabled,Value=false")
	}
	return nil
}
