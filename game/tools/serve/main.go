// Command serve shows a folder to browsers on this machine only.
package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

func main() {
	port := flag.Int("port", 8080, "port to listen on; 0 picks a free one")
	flag.Parse()
	if err := serve(flag.Arg(0), *port); err != nil {
		fmt.Fprintln(os.Stderr, "serve:", err)
		os.Exit(1)
	}
}

func serve(folder string, port int) error {
	if folder == "" {
		return errors.New("usage: serve [-port N] FOLDER")
	}
	if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil {
		return fmt.Errorf("%w; run make web first", err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=N", err)
	}
	fmt.Printf("Offguard is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	files := http.FileServer(http.Dir(folder))
	server := http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // a reload shows a rebuild
			files.ServeHTTP(w, r)
		}),
	}
	return server.Serve(listener)
}
