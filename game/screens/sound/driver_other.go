//go:build !linux || !(amd64 || arm64)

package sound

// quietenDriver has nothing to do where ALSA is not called.
func quietenDriver() {}
