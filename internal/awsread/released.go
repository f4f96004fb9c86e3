package awsread

// Sink wraps Findings, so that the released awsdeps can declare its own unexported type over them.
type Sink struct{ found *Findings }

// AnySink is such a type.
type AnySink interface{ ~struct{ found *Findings } }

// Wrap returns findings as a sink.
func Wrap[S AnySink](found *Findings) *S { return &S{found} }

// Unwrap is the reverse.
func Unwrap[S AnySink](sink *S) *Findings { return Sink(*sink).found }
