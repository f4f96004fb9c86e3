// Package stored carries what the state says of a resource beyond the released fields of plan.Record.
package stored

// Marks is embedded in a record, to whose exported API it adds nothing.
type Marks struct{ protect, refreshed bool }

// NewMarks takes the `protect` option.
func NewMarks(protect bool) Marks { return Marks{protect: protect} }

func (m Marks) marks() Marks { return m }

// Protected reports whether a record has the `protect` option.
func Protected(record interface{ marks() Marks }) bool { return record.marks().protect }

func (m *Marks) setRefreshed() { m.refreshed = true }

// SetRefreshed notes that the refresh before a preview has kept a record.
func SetRefreshed(record interface{ setRefreshed() }) { record.setRefreshed() }

// Refreshed reports that of a record which has left the program.
func Refreshed(record interface{ marks() Marks }) bool { return record.marks().refreshed }
