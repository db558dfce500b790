package levels

import "fmt"

// ObjectError is a mistake in one object of a map.
type ObjectError struct {
	Object int    // its ID
	Class  string // empty if the mistake does not depend on it
	Err    error
}

func (e *ObjectError) Error() string { return about(e.Object, e.Class, e.Err.Error()) }

func (e *ObjectError) Unwrap() error { return e.Err }

func about(object int, class, cause string) string {
	if class == "" {
		return fmt.Sprintf("object %d: %s", object, cause)
	}
	return fmt.Sprintf("object %d (%s): %s", object, class, cause)
}
