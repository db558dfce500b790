// Package settings holds what the player has chosen and achieved, as versioned JSON.
package settings

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tidwall/jsonc"
)

// version is the format of both records. Adding a field does not change it.
const version = 1

// decode reads a record over the defaults that into already holds. It ignores
// a byte-order mark, comments and fields that it does not know.
func decode(what string, data []byte, into any) error {
	data = jsonc.ToJSON(bytes.TrimPrefix(data, []byte("\ufeff")))
	var head struct{ Version int }
	err := json.Unmarshal(data, &head)
	if err == nil && head.Version > version {
		return fmt.Errorf("the record of %s is from a newer Offguard (format %d; this one reads %d)", what, head.Version, version)
	}
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		return fmt.Errorf("the record of %s is corrupt: %w", what, err)
	}
	return nil
}
