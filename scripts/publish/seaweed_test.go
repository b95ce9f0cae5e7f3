//go:build hosts

package main

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

const (
	testBucket  = "site"
	dummyKey    = "dummy-key"
	dummySecret = "dummy-secret"
)

// useDummyCredentials hides the developer's own AWS settings from the SDK.
func useDummyCredentials(t *testing.T) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
		}
	}
	t.Setenv("AWS_ACCESS_KEY_ID", dummyKey)
	t.Setenv("AWS_SECRET_ACCESS_KEY", dummySecret)
	t.Setenv("AWS_CONFIG_FILE", os.DevNull)
	t.Setenv("AWS_SHARED_CREDENTIALS_FILE", os.DevNull)
	t.Setenv("AWS_EC2_METADATA_DISABLED", "true")
	t.Setenv("AWS_MAX_ATTEMPTS", "1")
}

// startSeaweed runs a SeaweedFS server on loopback, with one empty bucket, until the test ends. It returns the S3 address.
func startSeaweed(t *testing.T) string {
	weed, err := exec.LookPath("weed")
	if err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal("CI must test against SeaweedFS, but weed is not on PATH")
		}
		t.Skip("SeaweedFS's weed is not on PATH; test-hosts.sh installs it where micromamba is present")
	}
	useDummyCredentials(t)

	folder := t.TempDir()
	identities := fmt.Sprintf(`{"identities": [{"name": "test", "actions": ["Admin"],
		"credentials": [{"accessKey": %q, "secretKey": %q}]}]}`, dummyKey, dummySecret)
	must(t, os.WriteFile(filepath.Join(folder, "s3.json"), []byte(identities), 0o600))

	arguments := []string{
		"-logtostderr", "server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false",
		"-master.peers=none", "-master.volumeSizeLimitMB=16", "-volume.max=32", "-volume.minFreeSpace=0",
		"-filer.localSocket=filer.sock", "-s3", "-s3.config=s3.json", "-s3.localSocket=s3.sock", "-s3.port.iceberg=0",
	}
	ports := freePorts(t, 8)
	for i, service := range []string{"s3", "master", "volume", "filer"} {
		arguments = append(arguments,
			fmt.Sprintf("-%s.port=%d", service, ports[2*i]), fmt.Sprintf("-%s.port.grpc=%d", service, ports[2*i+1]))
		// The server puts a socket here, and has no setting for the place.
		t.Cleanup(func() { os.Remove(fmt.Sprintf("/tmp/seaweedfs-%s-grpc-%d.sock", service, ports[2*i+1])) })
	}
	var log bytes.Buffer
	server := exec.CommandContext(t.Context(), weed, arguments...)
	server.Dir, server.Stdout, server.Stderr = folder, &log, &log
	must(t, server.Start())
	t.Cleanup(func() {
		_ = server.Wait() // killed, as the test's context has ended
		if t.Failed() {
			t.Logf("SeaweedFS said:\n%s", log.Bytes()[max(0, log.Len()-4000):])
		}
	})

	endpoint := fmt.Sprintf("http://127.0.0.1:%d", ports[0])
	awaitBucket(t, endpoint)
	return endpoint
}

// awaitBucket creates the bucket as soon as the server lets it, and waits until it takes a write.
func awaitBucket(t *testing.T, endpoint string) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	b, err := openBucket(ctx, command{Bucket: testBucket, Endpoint: endpoint})
	must(t, err)
	for ctx.Err() == nil {
		_, _ = b.client.CreateBucket(ctx, &s3.CreateBucketInput{Bucket: aws.String(testBucket)})
		if err = b.replace(ctx, newObject("ready", []byte("yes"), cacheBriefly)); err == nil {
			return
		}
		time.Sleep(200 * time.Millisecond)
	}
	t.Fatalf("SeaweedFS did not start: %v", err)
}

func freePorts(t *testing.T, count int) []int {
	var ports []int
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close() // held until all are chosen, so that they differ
		ports = append(ports, listener.Addr().(*net.TCPAddr).Port)
	}
	return ports
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
