package main

import (
	"bytes"
	"context"
	"crypto/md5"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"path"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/feature/ec2/imds"
	"github.com/aws/aws-sdk-go-v2/service/s3"
)

// integrityKey names the metadata that holds an object's hash, so that comparing needs no download.
const integrityKey = "integrity"

var errDiffers = errors.New("is in the bucket with other contents, and a published version never changes; " +
	"raise the version in package.json")

type bucket struct {
	client *s3.Client
	name   string
	prefix string
}

func openBucket(ctx context.Context, c command) (bucket, error) {
	settings, err := config.LoadDefaultConfig(ctx,
		config.WithRegion(c.Region),
		config.WithDefaultRegion("us-east-1"),
		// Missing credentials then fail at once, and a build machine's own role is never used by accident.
		config.WithEC2IMDSClientEnableState(imds.ClientDisabled),
		// Every S3-compatible service checks Content-MD5; not all know the newer checksums.
		config.WithRequestChecksumCalculation(aws.RequestChecksumCalculationWhenRequired),
	)
	if err != nil {
		return bucket{}, err
	}
	if _, err := settings.Credentials.Retrieve(ctx); err != nil {
		return bucket{}, fmt.Errorf("set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE: %w", err)
	}
	client := s3.NewFromConfig(settings, func(options *s3.Options) {
		if c.Endpoint != "" {
			options.BaseEndpoint = &c.Endpoint
			options.UsePathStyle = true
		}
	})
	return bucket{client, c.Bucket, strings.Trim(c.Prefix, "/")}, nil
}

// holds reports whether the object is in the bucket, and fails with errDiffers if another has its key.
func (b bucket) holds(ctx context.Context, o object) (bool, error) {
	key := path.Join(b.prefix, o.key)
	head, err := b.client.HeadObject(ctx, &s3.HeadObjectInput{Bucket: &b.name, Key: &key})
	switch {
	case hasStatus(err, http.StatusNotFound):
		return false, nil
	case err != nil:
		return false, fmt.Errorf("looking up %s: %w", key, err)
	case head.Metadata[integrityKey] != o.integrity:
		return false, fmt.Errorf("%s %w", key, errDiffers)
	}
	return true, nil
}

// create uploads the object unless its key is taken. The server decides, so two publishers cannot both win.
func (b bucket) create(ctx context.Context, o object) error {
	err := b.put(ctx, o, aws.String("*"))
	if hasStatus(err, http.StatusPreconditionFailed) {
		// A retry after a lost reply finds its own first attempt there.
		if held, holdsErr := b.holds(ctx, o); held || holdsErr != nil {
			return holdsErr
		}
	}
	return err
}

func (b bucket) replace(ctx context.Context, o object) error {
	return b.put(ctx, o, nil)
}

func (b bucket) put(ctx context.Context, o object, ifNoneMatch *string) error {
	key := path.Join(b.prefix, o.key)
	digest := md5.Sum(o.body)
	_, err := b.client.PutObject(ctx, &s3.PutObjectInput{
		Bucket:       &b.name,
		Key:          &key,
		Body:         bytes.NewReader(o.body),
		ContentType:  &o.contentType,
		CacheControl: &o.cacheControl,
		ContentMD5:   aws.String(base64.StdEncoding.EncodeToString(digest[:])),
		Metadata:     map[string]string{integrityKey: o.integrity},
		IfNoneMatch:  ifNoneMatch,
	})
	if err != nil {
		return fmt.Errorf("uploading %s: %w", key, err)
	}
	return nil
}

// check fails unless the bucket exists and the credentials may list it.
func (b bucket) check(ctx context.Context) error {
	if _, err := b.client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: &b.name}); err != nil {
		return fmt.Errorf("cannot open the bucket %q; check its name, region and credentials: %w", b.name, err)
	}
	return nil
}

func hasStatus(err error, status int) bool {
	response, ok := errors.AsType[*awshttp.ResponseError](err)
	return ok && response.HTTPStatusCode() == status
}
