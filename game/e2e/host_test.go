//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

const wasmFile = "offguard.wasm"

// overrides replaces or adds files of the site, by name.
type overrides map[string]http.HandlerFunc

// host serves the site under a sub-path, with nothing above it, and returns the page's address.
func host(t *testing.T, files overrides) string {
	t.Helper()
	const subPath = "/games/night/offguard/"
	mux := http.NewServeMux()
	mux.Handle(subPath, http.StripPrefix(subPath, http.FileServer(http.Dir(builtSite(t)))))
	for name, handler := range files {
		mux.Handle(subPath+name, handler)
	}
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + subPath
}

func content(mimeType string, body []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mimeType)
		_, _ = w.Write(body) // the browser may have gone
	}
}

func gzippedWasm(t *testing.T) []byte {
	t.Helper()
	wasm, err := os.ReadFile(filepath.Join(builtSite(t), wasmFile))
	if err != nil {
		t.Fatal(err)
	}
	var buffer bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&buffer, gzip.BestSpeed) // none of these fails in memory
	_, _ = writer.Write(wasm)
	_ = writer.Close()
	return buffer.Bytes()
}
