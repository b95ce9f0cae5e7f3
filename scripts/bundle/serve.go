package main

import (
	"fmt"
	"net"
	"net/http"
)

type serveCommand struct {
	Port int `default:"8080" help:"The port to listen on; 0 picks a free one."`
}

func (c serveCommand) Run() error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", c.Port))
	if err != nil {
		return fmt.Errorf("%w; set PORT to use another port", err)
	}
	fmt.Printf("The demo is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	files := http.FileServer(http.Dir("dist/demo"))
	return http.Serve(listener, http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		response.Header().Set("Cache-Control", "no-cache") // a rebuild shows on the next load
		files.ServeHTTP(response, request)
	}))
}
