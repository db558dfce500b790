//go:build !js

package overlay

import (
	"errors"
	"os"
	"path"
	"strings"
)

// export writes a file in the working directory, under a name that no other has, and says how that went.
func export(name string, data []byte) string {
	file, err := os.CreateTemp(".", strings.TrimSuffix(name, path.Ext(name))+"-*"+path.Ext(name))
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return "Nothing was exported: " + err.Error() + "."
	}
	return "Wrote " + file.Name() + "."
}
