package analyzer

import (
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"

	"replaceguard/internal/props"
)

// shallowCodec is a gRPC codec that leaves the properties of resources encoded. Decoding every property would take most
// of the pack's time and memory, and the pack reads few of them. The Struct in a decoded request therefore looks empty:
// read it with the function properties.
type shallowCodec struct{ encoding.CodecV2 }

func newShallowCodec() shallowCodec { return shallowCodec{encoding.GetCodecV2(grpcproto.Name)} }

func (c shallowCodec) Unmarshal(data mem.BufferSlice, into any) error {
	switch request := into.(type) {
	case *pulumirpc.AnalyzeRequest:
		return unmarshalShallow(data.Materialize(), request.ProtoReflect())
	case *pulumirpc.AnalyzeStackRequest:
		return unmarshalShallow(data.Materialize(), request.ProtoReflect())
	}
	return c.CodecV2.Unmarshal(data, into)
}

// properties returns the encoded properties that unmarshalShallow kept in a Struct's unknown fields.
func properties(shallow *structpb.Struct) props.Value {
	return props.Packed(shallow.ProtoReflect().GetUnknown())
}

// unmarshalShallow decodes a message as proto.Unmarshal does, except that each `properties` field keeps its bytes.
func unmarshalShallow(data []byte, message protoreflect.Message) error {
	var others []byte
	for len(data) > 0 {
		number, wireType, length := protowire.ConsumeField(data)
		if length < 0 {
			return protowire.ParseError(length)
		}
		var name protoreflect.Name
		var content []byte
		field := message.Descriptor().Fields().ByNumber(number)
		if field != nil && wireType == protowire.BytesType {
			_, _, tagLength := protowire.ConsumeTag(data)
			content, _ = protowire.ConsumeBytes(data[tagLength:])
			name = field.Name()
		}
		var err error
		switch name {
		case "properties":
			message.Mutable(field).Message().SetUnknown(content)
		case "provider":
			err = unmarshalShallow(content, message.Mutable(field).Message())
		case "resources":
			err = unmarshalShallow(content, message.Mutable(field).List().AppendMutable().Message())
		default:
			others = append(others, data[:length]...)
		}
		if err != nil {
			return err
		}
		data = data[length:]
	}
	return proto.UnmarshalOptions{Merge: true}.Unmarshal(others, message.Interface())
}
