package survey

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// samePlace reports, without asking AWS, whether an arrival goes where an old resource is.
func (r *Run) samePlace(a *model.Arrival, old *plan.Change) plan.Answer {
	// Without a key, the two were matched by their ARN.
	if !a.Key.Known() || a.Identity.Scope == model.Everywhere {
		return plan.Yes
	}
	before, now := r.Find(old.Old.ProviderURN()), plan.Provider{}
	if a.Goal != nil {
		now = a.Goal.Provider
	} else if provider := r.Find(a.Old.ProviderURN()); provider != nil {
		now = plan.Provider{URN: provider.URN, Inputs: provider.Inputs()}
	}
	if before == nil || before.Old == nil {
		return plan.Maybe
	}
	// An upgrade renames the default provider.
	continues := before == r.Find(now.URN) || isDefault(before.URN) && isDefault(now.URN)
	account := sameAccount(before.Old.Inputs(), now.Inputs, continues)
	if account == plan.Maybe {
		account = sameText(r.index().locationOf(r.Of(old)).Account, cmp.Or(assumedAccount(now.Inputs), r.index().accounts[now.URN]), plan.Maybe)
	}
	if a.Identity.Scope == model.InAccount {
		return account
	}
	own, setting, oldSetting := a.Planned("region"), now.Inputs.Get("region"), before.Old.Inputs().Get("region")
	untold := plan.Maybe
	if setting.Equal(oldSetting) && a.Inputs().Get("region").Absent() && old.Old.Inputs().Get("region").Absent() {
		untold = plan.Yes
	}
	if a.Inputs().Get("region").Unknown() {
		return min(account, plan.Maybe)
	}
	return min(account, sameText(cmp.Or(own.Text(), setting.Text()), cmp.Or(model.LocationOf(old.Old).Region, oldSetting.Text()), untold))
}

func isDefault(provider plan.URN) bool { return strings.HasPrefix(provider.Name(), "default") }

// sameText gives untold when either is empty.
func sameText(a, b string, untold plan.Answer) plan.Answer {
	switch {
	case a == "" || b == "":
		return untold
	case a == b:
		return plan.Yes
	}
	return plan.No
}

// sameAccount compares the settings that choose an account. Keys are renewed, and a secret cannot be compared,
// so neither counts for a provider that continues.
func sameAccount(before, now props.Value, continues bool) plan.Answer {
	if answer := sameText(assumedAccount(before), assumedAccount(now), plan.Maybe); answer != plan.Maybe {
		return answer
	}
	differs := func(key string) bool {
		if continues && (key == "accessKey" || before.Get(key).Has(props.Value.Sealed)) {
			return false
		}
		return !before.Get(key).Expand().Equal(now.Get(key).Expand())
	}
	if slices.ContainsFunc([]string{"profile", "accessKey", "assumeRole", "assumeRoles", "assumeRoleWithWebIdentity", "endpoints"}, differs) ||
		!continues && !now.Get(props.InternalKey).Get("envVarMappings").Equal(before.Get(props.InternalKey).Get("envVarMappings")) {
		return plan.Maybe
	}
	return plan.Yes
}

// assumedAccount returns the account of the last role that a provider assumes, or "".
func assumedAccount(provider props.Value) string {
	reader := providerReader{sources: []func(string) props.Value{provider.Get}}
	roles := slices.Concat(reader.objects("assumeRoleWithWebIdentity"), reader.objects("assumeRole"), reader.objects("assumeRoles"))
	if len(roles) == 0 || reader.problem != "" {
		return ""
	}
	parsed, _ := arn.Parse(roles[len(roles)-1].Get("roleArn").Text())
	return parsed.AccountID
}

// sameDestination reports whether two creates are known to go to one place.
func sameDestination(a, b *model.Arrival) bool {
	if a.Identity.Scope == model.Everywhere || a.Key.Unborn {
		return true
	}
	first, second := AccessToNew(a.Change), AccessToNew(b.Change)
	if a.Identity.Scope == model.InAccount {
		first.settings.Region, second.settings.Region = "", ""
	}
	if first.problem != "" && (a.Goal.Provider.URN != b.Goal.Provider.URN || a.Inputs().Get("region").Unknown()) {
		return false
	}
	return first.key() == second.key()
}
