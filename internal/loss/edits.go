package loss

import (
	"slices"

	"replaceguard/internal/model"
	"replaceguard/internal/props"
	"replaceguard/plan"
)

// Edits returns the changes in place to one resource that destroy data or remove a safeguard. The resource can be a data
// store, or a setting of one, such as a bucket's lifecycle configuration.
func Edits(stack model.Stack, r model.Resource) []*model.Edit {
	setting := stack.Catalog.DataSetting(r.Type)
	switch {
	case len(setting.Edits) > 0 && r.Op == plan.Delete:
		return settingRemoved(stack, r, setting)
	case r.Goal == nil:
		return nil
	case len(setting.Edits) > 0:
		return editsOfSetting(stack, r, setting)
	}
	s := stack.StoredOf(r.Change)
	if s.Store == nil || r.Op != plan.Keep || !r.Owned() {
		return nil
	}
	edits := protectDropped(s)
	// Nearly every resource of a preview is unchanged, so this test saves most of the work.
	if !r.Edited() {
		return edits
	}
	after := propertiesAfter(s)
	return slices.Concat(edits, harmful(s.Store.Edits, s.Old.Property, after), safeguardsRemoved(s, after))
}

// propertiesAfter returns what the properties will be. An input that the program has never set keeps the value that
// AWS gave it, while one that the program drops usually returns to its default.
func propertiesAfter(s model.Stored) model.Properties {
	return func(name string) props.Value {
		input := s.Inputs().Get(name)
		keepsValue := s.Old.Inputs().Get(name).Absent() || slices.Contains(s.Store.KeepWhenDropped, name)
		if input.Absent() && keepsValue {
			return s.Old.Property(name)
		}
		return input
	}
}

// harmful runs the checks, and returns at most one edit for each input.
func harmful(checks []model.EditCheck, before, after model.Properties) (edits []*model.Edit) {
	for _, check := range checks {
		edit := check(before, after)
		if edit != nil && !slices.ContainsFunc(edits, func(e *model.Edit) bool { return e.Input == edit.Input }) {
			edits = append(edits, edit)
		}
	}
	return edits
}

// editsOfSetting compares a setting with what its data store had before. For a new resource, that is in the resource
// which it takes over from, or else in the data store's own properties.
func editsOfSetting(stack model.Stack, r model.Resource, setting model.SettingOf) []*model.Edit {
	id := r.Inputs().Get(setting.Of).Text()
	if r.Owned() && r.Old.Property(setting.Of).Text() == id {
		return harmful(setting.Edits, r.Old.Property, r.Inputs().Get)
	}
	if id == "" || r.Imported || len(harmful(setting.Edits, none, r.Inputs().Get)) == 0 {
		return nil
	}
	before := model.Properties(none)
	for _, other := range stack.Changes {
		isStore := slices.Contains(setting.Store.Tokens, other.Type)
		isSameSetting := other != r.Change && slices.Contains(setting.Tokens, other.Type)
		switch {
		case isStore && other.Creates() && other.Inputs().Get(setting.Store.Name).Text() == id:
			// The data store is new too, so it has no data yet.
			return nil
		case isSameSetting && other.Owned() && other.Old.Property(setting.Of).Text() == id:
			return harmful(setting.Edits, other.Old.Property, r.Inputs().Get)
		case isStore && other.Owned() && other.Old.ID == id:
			before = other.Old.Property
		}
	}
	return harmful(setting.Edits, before, r.Inputs().Get)
}

// settingRemoved returns what the delete of a setting turns off in a data store that stays in the program. The provider
// deletes a BucketVersioning by suspending versioning, for example.
func settingRemoved(stack model.Stack, r model.Resource, setting model.SettingOf) []*model.Edit {
	edits := harmful(setting.Edits, r.Old.Property, none)
	if len(edits) == 0 || stack.Mode != plan.Previewing || !leavesState(stack, r) || stack.LeavesInPlace(r) {
		return nil
	}
	id := r.Old.Property(setting.Of).Text()
	for _, other := range stack.Changes {
		isStore := slices.Contains(setting.Store.Tokens, other.Type) && other.Owned() && other.Old.ID == id
		// The policy silent-delete reports a setting that is renamed without an alias.
		takesOver := slices.Contains(setting.Tokens, other.Type) && other.Goal != nil && other.Inputs().Get(setting.Of).Text() == id
		if takesOver || isStore && other.Removes() {
			return nil
		}
	}
	for _, edit := range edits {
		edit.Change = "Removing"
	}
	return edits
}

// none is the model.Properties of a setting that does not exist.
func none(string) props.Value { return props.Value{} }
