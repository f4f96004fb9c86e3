package survey

import (
	"context"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws/arn"

	"replaceguard/internal/awsterms"
	"replaceguard/internal/model"
	"replaceguard/internal/parallel"
	"replaceguard/plan"
)

// probed is a request with AWS's answer to it.
type probed struct {
	*model.KeyRequest
	// objects have keys that are at odds with the request. parts is the requested key as AWS spells it.
	objects []awsterms.Object
	parts   []string
	// location is the account and region that answered, as far as they are known. answered is unset if AWS did not say.
	location model.Location
	answered bool
}

// Probe asks AWS what has the requested keys, where the state does not settle that, and corrects each request's Existing.
func (r *Run) Probe(requests []*model.KeyRequest) {
	var asking []*probed
	newContainers, removedTypes := map[string]bool{}, map[string]bool{}
	for _, subject := range r.Subjects {
		removedTypes[subject.Type] = removedTypes[subject.Type] || subject.Removes()
	}
	for request := range model.InTime(r.Deadline, requests) {
		switch {
		case !r.isWorthProbing(request, removedTypes):
		case hasUnknownContainer(request):
			r.reportUnknownContainer(request, newContainers)
		default:
			asking = append(asking, &probed{KeyRequest: request})
		}
	}
	if len(asking) == 0 {
		return
	}
	var providers []plan.URN
	for _, p := range asking {
		providers = append(providers, p.Goal.Provider.URN)
	}
	accounts := r.providerAccounts(providers)
	batchOf := func(p *probed) (Access, string) { return AccessToNew(p.Change), p.UniqueKey.Probe }
	InBatches(r, asking, batchOf, func(ctx context.Context, batch Batch[*probed]) { r.probeBatch(ctx, batch, accounts) })

	keys, unlock := r.lockKeys()
	defer unlock()
	for p := range model.InTime(r.Deadline, asking) {
		if p.answered && p.Key.Known() {
			r.recordAnswer(keys, p)
		}
	}
}

func (r *Run) isWorthProbing(request *model.KeyRequest, removedTypes map[string]bool) bool {
	unique, key := request.UniqueKey, request.Key
	if request.Adopts || unique.Probe == "" || key.InNewResource || key.SkippedIfPresent == plan.Yes {
		return false
	}
	if key.Known() && unique.List == nil && request.MayHaveGenerated(key) {
		return false
	}
	isInStack := slices.ContainsFunc(request.Existing, func(e model.Existing) bool { return !e.MayBeElsewhere })
	if r.Mode == plan.Updating {
		// An update cannot tell a create from an import, so an answer would only give a warning. That is not worth a call
		// after a preview. Nor is it without the state, where all that the update keeps looks like a create.
		onlyWarns := r.MayBeImport(request.Resource) && (r.Unpreviewed == plan.No || r.Blind)
		return !onlyWarns && (unique.ProbeWhen == model.Always || unique.ProbeWhen == model.EvenIfInState && isInStack)
	}
	if unique.ProbeWhen != model.IfNotInState {
		return true
	}
	// A create that overwrites cannot fail, but it can be a deleted resource under another spelling. Only Route 53 knows
	// that the record "api" is "api.example.com".
	return !isInStack && (unique.CanFail(request.Inputs()) || removedTypes[request.Type])
}

func (r *Run) probeBatch(ctx context.Context, batch Batch[*probed], accounts map[plan.URN]string) {
	first := batch.Items[0]
	// A name such as a DB subnet group's says nothing of its account, so its owner can only be found with AWS's word on that.
	needsAccount := first.UniqueKey.ProbeWhen == model.Always && first.Kind().KnownByName
	questions := make([]*awsterms.Question, len(batch.Items))
	for i, p := range batch.Items {
		questions[i] = &awsterms.Question{Parts: p.Key.Parts, Err: batch.Err}
		if !p.Key.Known() {
			questions[i].Parts = slices.Concat(p.Key.KnownParts, []string{""})
		}
		needsAccount = needsAccount || accounts[p.Goal.Provider.URN] != ""
	}

	var objects []awsterms.Object
	var location model.Location
	if batch.Err == nil {
		location.Region = batch.Client.Region
		parallel.Do(func() { objects = batch.Client.Probe(ctx, first.UniqueKey.Probe, questions) }, func() {
			if needsAccount {
				// If STS does not answer, the provider's settings are all there is to go by.
				location.Account, _ = batch.Client.Account(ctx)
			}
		})
	}

	table := model.NewKeyTable[awsterms.Object](first.UniqueKey)
	for _, object := range objects {
		table.Add(object.Parts, object)
	}
	for i, p := range batch.Items {
		if r.Deadline.Passed() {
			return
		}
		question, expected := questions[i], accounts[p.Goal.Provider.URN]
		switch {
		case !location.MayEqual(model.Location{Account: expected}):
			r.keyNotChecked(p.KeyRequest, otherAccount(location.Account, expected), false)
		case question.Err != nil:
			r.keyNotChecked(p.KeyRequest, question.Err.Error(), question.NeedsNewerIAMPolicy)
		case !p.Key.Known():
			r.reportUnknownName(p.KeyRequest, objects)
		default:
			p.objects, p.parts, p.location, p.answered = table.AtOdds(question.Parts), question.Parts, location, true
		}
	}
}

// keyNotChecked records that the pack cannot say what a request runs into. That never blocks if the cause is an action
// which an older IAM policy lacks, or if a conflict could only have been a warning anyway.
func (r *Run) keyNotChecked(request *model.KeyRequest, cause string, needsNewerIAMPolicy bool) {
	neverBlocks := r.isExcused(needsNewerIAMPolicy) || r.MayBeImport(request.Resource)
	r.AddUnchecked(model.Unchecked{Of: request.Resource, What: "collisions of", Cause: cause, NeverBlocks: neverBlocks})
}

// providerAccounts returns the account of each of the providers, where an ARN in the state shows it.
func (r *Run) providerAccounts(providers []plan.URN) map[plan.URN]string {
	accounts := map[plan.URN]string{}
	for _, provider := range providers {
		accounts[provider] = ""
	}
	missing := len(accounts)
	for _, change := range r.Changes {
		// The resources of the state come first.
		if missing == 0 || change.Old == nil {
			break
		}
		if change.Goal == nil || !change.Owned() {
			continue
		}
		provider := change.Goal.Provider.URN
		account, wanted := accounts[provider]
		mayMoveAccounts := change.Op != plan.Keep && change.Old.ProviderURN() != provider
		// An `arn` that is an input belongs to another resource.
		if !wanted || account != "" || mayMoveAccounts || !change.Old.Inputs().Get("arn").Absent() {
			continue
		}
		if parsed, _ := arn.Parse(change.Old.Outputs().Get("arn").Text()); parsed.AccountID != "" {
			accounts[provider] = parsed.AccountID
			missing--
		}
	}
	return accounts
}
