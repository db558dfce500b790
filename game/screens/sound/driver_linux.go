//go:build amd64 || arm64

package sound

import "github.com/ebitengine/purego"

// quietenDriver stops ALSA from printing its complaints about each device that is not there.
func quietenDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
