<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="1,64,96,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="scalar_tensor_default_28" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_28" />
			</output>
		</layer>
		<layer id="2" name="scalar_tensor_default_29" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_29" />
			</output>
		</layer>
		<layer id="3" name="add_10" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 32" offset="8" size="1536" />
			<output>
				<port id="0" precision="FP32" names="add_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_356" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="5" name="Constant_355" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="6" name="Constant_354" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="7" name="Range_357" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="MVN_358" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="frozen.0.model.encoder.layers.0.self_attn_layer_norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1568" size="128" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.encoder.layers.0.self_attn_layer_norm.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Multiply_366" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="frozen.0.model.encoder.layers.0.self_attn.k_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1696" size="128" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.encoder.layers.0.self_attn.k_proj.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="node_layer_norm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="expand_2" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 32" offset="1824" size="1536" />
			<output>
				<port id="0" precision="FP32" names="expand_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="node_add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="val_269" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="3360" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_269">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="linears/node_MatMul_263" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_270">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="node_linear_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="val_276" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7456" size="32" />
			<output>
				<port id="0" precision="I64" names="val_276">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="node_view_14" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_14">
					<dim>1</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Constant_376" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="node_transpose_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_10">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="val_175" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7520" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_175" />
			</output>
		</layer>
		<layer id="23" name="node_Mul_300" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_307">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7528" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="node_permute" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="permute">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="model.localizer.normalise.mean" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="7560" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.localizer.normalise.mean">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="node_sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="model.localizer.normalise.std" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="7572" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.localizer.normalise.std">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="node_div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="frozen.0.model.backbone.model.backbone.embedder.embedder.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 7, 7" offset="7584" size="4704" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.embedder.embedder.convolution.weight">
					<dim>8</dim>
					<dim>3</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="convolutions/node_conv2d/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="3, 3" pads_end="3, 3" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>7</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="frozen.0.model.backbone.model.backbone.embedder.embedder.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="12288" size="32" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.embedder.embedder.convolution.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="ShapeOf_20" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="ShapeOf_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Subtract_16" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Broadcast_17" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Concat_21" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Reshape_22" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="convolutions/node_conv2d" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="convolutions/node_relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="convolutions/node_max_pool2d" type="MaxPool" version="opset8">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="max_pool2d">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.0.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 8, 1, 1" offset="12328" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.0.convolution.weight">
					<dim>2</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="convolutions/node_conv2d_1/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.0.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="12392" size="8" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.0.convolution.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="ShapeOf_37" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="ShapeOf_29" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="ShapeOf_30" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_32" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Subtract_33" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Broadcast_34" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Concat_38" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Reshape_39" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="convolutions/node_conv2d_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_1">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="convolutions/node_relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_1">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.1.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="2, 2, 3, 3" offset="12400" size="144" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.1.convolution.weight">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="convolutions/node_conv2d_2/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.1.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="12544" size="8" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.1.convolution.bias">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="ShapeOf_53" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="ShapeOf_45" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="ShapeOf_46" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Subtract_49" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Broadcast_50" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Concat_54" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Reshape_55" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="convolutions/node_conv2d_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_2">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="convolutions/node_relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_2">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.2.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 2, 1, 1" offset="12552" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.2.convolution.weight">
					<dim>8</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="convolutions/node_conv2d_3/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.2.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="12616" size="32" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.0.layers.0.layer.2.convolution.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="ShapeOf_69" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="ShapeOf_61" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="ShapeOf_62" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Subtract_65" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Broadcast_66" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Concat_70" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Reshape_71" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="convolutions/node_conv2d_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_3">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="convolutions/node_add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="convolutions/node_relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_3">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.0.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 8, 1, 1" offset="12648" size="128" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.0.convolution.weight">
					<dim>4</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="convolutions/node_conv2d_4/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.0.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="12776" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.0.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Constant_80" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="ShapeOf_86" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="ShapeOf_78" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="ShapeOf_79" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_81" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Subtract_82" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Broadcast_83" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Concat_87" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Reshape_88" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="convolutions/node_conv2d_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_4">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="convolutions/node_relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_4">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.1.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3, 3" offset="12792" size="576" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.1.convolution.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="convolutions/node_conv2d_5/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.1.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="13368" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.1.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_96" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="ShapeOf_102" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="ShapeOf_94" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="ShapeOf_95" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_97" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Subtract_98" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Broadcast_99" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Concat_103" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Reshape_104" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="convolutions/node_conv2d_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_5">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="convolutions/node_relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_5">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.2.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 4, 1, 1" offset="13384" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.2.convolution.weight">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="convolutions/node_conv2d_6/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.2.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="13640" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.layer.2.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_112" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="ShapeOf_118" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="ShapeOf_110" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="ShapeOf_111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_113" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Subtract_114" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Broadcast_115" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Concat_119" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Reshape_120" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="convolutions/node_conv2d_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_6">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.shortcut.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 8, 1, 1" offset="13704" size="512" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.shortcut.convolution.weight">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="convolutions/node_conv2d_7/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.shortcut.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="14216" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.1.layers.0.shortcut.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="ShapeOf_133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="ShapeOf_125" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="ShapeOf_126" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Subtract_129" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Broadcast_130" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Concat_134" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Reshape_135" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="convolutions/node_conv2d_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_7">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="convolutions/node_add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="convolutions/node_relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_6">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.0.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 16, 1, 1" offset="14280" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.0.convolution.weight">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="convolutions/node_conv2d_8/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.0.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="14536" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.0.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_144" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="ShapeOf_150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="ShapeOf_142" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="ShapeOf_143" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Subtract_146" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Broadcast_147" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Concat_151" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Reshape_152" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="convolutions/node_conv2d_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_8">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="convolutions/node_relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_7">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.1.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3, 3" offset="14552" size="576" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.1.convolution.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="convolutions/node_conv2d_9/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.1.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="15128" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.1.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="ShapeOf_166" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="ShapeOf_158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="ShapeOf_159" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Subtract_162" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Broadcast_163" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Concat_167" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Reshape_168" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="convolutions/node_conv2d_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_9">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="convolutions/node_relu_8" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_8">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.2.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 4, 1, 1" offset="15144" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.2.convolution.weight">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="convolutions/node_conv2d_10/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.2.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="15400" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.layer.2.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_176" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="ShapeOf_182" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="ShapeOf_174" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="ShapeOf_175" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_177" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Subtract_178" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Broadcast_179" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Concat_183" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Reshape_184" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="convolutions/node_conv2d_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_10">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.shortcut.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="15464" size="1024" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.shortcut.convolution.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="convolutions/node_conv2d_11/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.shortcut.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="16488" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.2.layers.0.shortcut.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="ShapeOf_197" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="ShapeOf_189" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="ShapeOf_190" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Subtract_193" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Broadcast_194" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Concat_198" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Reshape_199" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="convolutions/node_conv2d_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_11">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="convolutions/node_add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="convolutions/node_relu_9" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_9">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.0.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 16, 1, 1" offset="16552" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.0.convolution.weight">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="convolutions/node_conv2d_12/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.0.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="16808" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.0.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="ShapeOf_214" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="ShapeOf_206" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="ShapeOf_207" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_209" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Subtract_210" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Broadcast_211" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Concat_215" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Reshape_216" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="convolutions/node_conv2d_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_12">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="convolutions/node_relu_10" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_10">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.1.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="4, 4, 3, 3" offset="16824" size="576" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.1.convolution.weight">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="convolutions/node_conv2d_13/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>4</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.1.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="17400" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.1.convolution.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="ShapeOf_230" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="ShapeOf_222" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="ShapeOf_223" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_225" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Subtract_226" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Broadcast_227" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Concat_231" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Reshape_232" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="convolutions/node_conv2d_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_13">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="convolutions/node_relu_11" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_11">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.2.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 4, 1, 1" offset="17416" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.2.convolution.weight">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="convolutions/node_conv2d_14/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.2.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="17672" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.layer.2.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_240" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="ShapeOf_246" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="ShapeOf_238" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="ShapeOf_239" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Subtract_242" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Broadcast_243" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Concat_247" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Reshape_248" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="convolutions/node_conv2d_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_14">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.shortcut.convolution.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16, 1, 1" offset="17736" size="1024" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.shortcut.convolution.weight">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="convolutions/node_conv2d_15/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.shortcut.convolution.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="18760" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.backbone.model.backbone.encoder.stages.3.layers.0.shortcut.convolution.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_255" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="ShapeOf_261" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="ShapeOf_253" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="ShapeOf_254" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_256" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Subtract_257" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Broadcast_258" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Concat_262" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Reshape_263" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="convolutions/node_conv2d_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_15">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="convolutions/node_add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_3">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="convolutions/node_relu_12" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_12">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="frozen.0.model.input_projection.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32, 16, 1, 1" offset="18824" size="2048" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.model.input_projection.weight">
					<dim>32</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="convolutions/node_Conv_1580" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="val_129" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20872" size="24" />
			<output>
				<port id="0" precision="I64" names="val_129">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="node_view_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_2">
					<dim>1</dim>
					<dim>32</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_272" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="node_transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="transpose_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 6, 32" offset="20920" size="768" />
			<output>
				<port id="0" precision="FP32" names="transpose_1">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="node_add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_6">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="val_135" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="21688" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_135">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="linears/node_MatMul_135" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_136">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="node_linear" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="val_142" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="25784" size="32" />
			<output>
				<port id="0" precision="I64" names="val_142">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="node_view_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_4">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_282" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="node_transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_2">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="node_Mul_175" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_176">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="val_143" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="25816" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_143">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="linears/node_MatMul_143" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_144">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="node_linear_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_1">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="node_view_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_5">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_288" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="node_transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_3">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="val_170" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="29912" size="24" />
			<output>
				<port id="0" precision="I64" names="val_170">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="node_Reshape_170" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_171">
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_298" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="node_Transpose_171" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_172">
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="val_173" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="29936" size="32" />
			<output>
				<port id="0" precision="I64" names="val_173">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="node_Reshape_173" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_174">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="node_Mul_178" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_179">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="node_MatMul_179" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_180">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="node_Softmax_180" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_181">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="val_151" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="29968" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_151">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="linears/node_MatMul_151" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_152">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="node_linear_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_2">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="node_view_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_6">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_294" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="node_transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_4">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="node_scaled_dot_product_attention" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="node_transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_5">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="val_192" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="34064" size="24" />
			<output>
				<port id="0" precision="I64" names="val_192">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="node_view_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_8">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="val_193" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="34088" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_193">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="linears/node_MatMul_193" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_194">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="node_linear_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_3">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="node_add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_7">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_319" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="304" name="Constant_318" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="305" name="Constant_317" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="306" name="Range_320" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="MVN_321" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Multiply_329" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="node_layer_norm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="val_197" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="38184" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_197">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="linears/node_MatMul_195" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_198">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="node_linear_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_4">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="node_relu_13" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_13">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="val_199" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="42280" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_199">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="linears/node_MatMul_197" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_200">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="node_linear_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_5">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="node_add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_8">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_341" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="319" name="Constant_340" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="320" name="Constant_339" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="321" name="Range_342" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="MVN_343" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Multiply_351" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="node_layer_norm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_1">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="node_add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_12">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="val_277" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="46376" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_277">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="linears/node_MatMul_271" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_278">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="node_linear_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_11">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="node_view_15" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_15">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="node_transpose_11" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_11">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="node_Reshape_295" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_302">
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Constant_391" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="node_Transpose_296" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_303">
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="node_Reshape_298" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_305">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="node_Mul_303" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_310">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="node_MatMul_304" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_311">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="node_Softmax_305" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_312">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="val_285" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="50472" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_285">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="linears/node_MatMul_279" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_286">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="node_linear_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_12">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="node_view_16" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_16">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_388" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="node_transpose_12" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_12">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="node_scaled_dot_product_attention_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_2">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_399" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="node_transpose_13" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="val_323" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="54568" size="24" />
			<output>
				<port id="0" precision="I64" names="val_323">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="node_view_18" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_18">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="val_324" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="54592" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_324">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="linears/node_MatMul_318" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_325">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="node_linear_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="node_add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Constant_409" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="355" name="Constant_408" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="356" name="Constant_407" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="357" name="Range_410" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="MVN_411" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Multiply_419" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="node_layer_norm_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="val_328" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="58688" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_328">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="linears/node_MatMul_320" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_329">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="node_linear_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_14">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="node_relu_14" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_14">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="val_330" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="62784" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_330">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="linears/node_MatMul_322" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_331">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="node_linear_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_15">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="node_add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_14">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_431" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="370" name="Constant_430" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="371" name="Constant_429" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="372" name="Range_432" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="MVN_433" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Multiply_441" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="node_layer_norm_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_4">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Constant_445" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="377" name="Constant_444" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="378" name="Constant_443" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="379" name="Range_446" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="MVN_447" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Multiply_455" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="node_layer_norm_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="val_338" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="66880" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_338">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="node_MatMul_326" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_339">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="node_linear_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_17">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="node_relu_15" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_15">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="val_340" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="70976" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_340">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="node_MatMul_328" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_341">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="node_linear_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_18">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="node_relu_16" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_16">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="val_342" type="Const" version="opset1">
			<data element_type="f32" shape="32, 4" offset="75072" size="512" />
			<output>
				<port id="0" precision="FP32" names="val_342">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="node_MatMul_330" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_343">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="frozen.0.class_labels_classifier.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="75584" size="16" />
			<output>
				<port id="0" precision="FP32" names="frozen.0.class_labels_classifier.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="node_linear_19" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_19">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="node_sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="val_50" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" names="val_50" />
			</output>
		</layer>
		<layer id="397" name="Constant_671" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="398" name="node_select_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_3">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="val_346" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" names="val_346">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="node_unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Constant_682" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="402" name="node_select_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_6">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="cat_3" type="Const" version="opset1">
			<data element_type="f32" shape="126, 3" offset="75600" size="1512" />
			<output>
				<port id="0" precision="FP32" names="cat_3">
					<dim>126</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_1252" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="405" name="val_972" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="77112" size="16" />
			<output>
				<port id="0" precision="I64" names="val_972">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="node_Split_1492" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="split_with_sizes_split_0">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="4" precision="FP32" names="split_with_sizes_split_1">
					<dim>126</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="val_984" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="77128" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_984" />
			</output>
		</layer>
		<layer id="408" name="Constant_1257" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="77132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="409" name="Constant_836" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="410" name="node_select_10" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_10">
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="node_unsqueeze_24" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_24">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="model.heads.1.dense.laterals.2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="77136" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.2.0.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="convolutions/node_Conv_1588/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="model.heads.1.dense.laterals.2.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="77648" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.2.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="Constant_966" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="ShapeOf_972" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="ShapeOf_964" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="ShapeOf_965" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_967" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Subtract_968" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Broadcast_969" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Concat_973" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Reshape_974" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="convolutions/node_Conv_1588" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_20">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="model.heads.1.dense.mixers.2.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="77680" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.2.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="convolutions/node_Conv_1590/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="model.heads.1.dense.mixers.2.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="79984" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.2.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_981" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="ShapeOf_987" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="ShapeOf_979" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="ShapeOf_980" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Constant_982" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Subtract_983" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Broadcast_984" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Concat_988" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Reshape_989" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="convolutions/node_Conv_1590" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_23">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="node_relu_21" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_21">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="model.heads.1.dense.tower.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="80016" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.tower.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="convolutions/node_conv2d_20/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="model.heads.1.dense.tower.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="82320" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.tower.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="ShapeOf_1003" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="ShapeOf_995" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="ShapeOf_996" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_998" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Subtract_999" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Broadcast_1000" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Concat_1004" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Reshape_1005" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="convolutions/node_conv2d_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_20">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="val_716" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="82352" size="24" />
			<output>
				<port id="0" precision="I64" names="val_716">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="node_Reshape_692" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_717">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_1011" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="MVN_1012" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="val_720" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="82376" size="32" />
			<output>
				<port id="0" precision="FP32" names="val_720">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_1015" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="ShapeOf_1021" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="ShapeOf_1013" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="ShapeOf_1014" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_1016" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Subtract_1017" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Broadcast_1018" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Concat_1022" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Reshape_1023" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="Multiply_1024" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="val_723" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="82408" size="32" />
			<output>
				<port id="0" precision="FP32" names="val_723">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Constant_1025" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="ShapeOf_1031" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_1026" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Subtract_1027" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Broadcast_1028" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Concat_1032" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Reshape_1033" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="node_InstanceNormalization_699" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_724">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="val_725" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82440" size="32" />
			<output>
				<port id="0" precision="I64" names="val_725">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="node_Reshape_701" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_726">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="val_732" type="Const" version="opset1">
			<data element_type="f32" shape="8, 1, 1" offset="82472" size="32" />
			<output>
				<port id="0" precision="FP32" names="val_732">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="node_Mul_708" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_733">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="val_734" type="Const" version="opset1">
			<data element_type="f32" shape="8, 1, 1" offset="82504" size="32" />
			<output>
				<port id="0" precision="FP32" names="val_734">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="node_group_norm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="group_norm">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="node_relu_22" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_22">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="model.heads.1.dense.output.weight" type="Const" version="opset1">
			<data element_type="f32" shape="5, 8, 3, 3" offset="82536" size="1440" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.output.weight">
					<dim>5</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="node_conv2d_21/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="model.heads.1.dense.output.bias" type="Const" version="opset1">
			<data element_type="f32" shape="5" offset="83976" size="20" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.output.bias">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_1047" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="ShapeOf_1053" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="ShapeOf_1045" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="ShapeOf_1046" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Constant_1048" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Subtract_1049" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Broadcast_1050" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Concat_1054" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Reshape_1055" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="node_conv2d_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_21">
					<dim>1</dim>
					<dim>5</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="val_739" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="84000" size="24" />
			<output>
				<port id="0" precision="I64" names="val_739">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="node_view_28" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_28">
					<dim>1</dim>
					<dim>5</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_1059" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="node_transpose_20" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_20">
					<dim>1</dim>
					<dim>6</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_833" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="501" name="node_select_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_9">
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="node_unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_23">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="model.heads.1.dense.laterals.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="84024" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.1.0.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="convolutions/node_Conv_1592/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="model.heads.1.dense.laterals.1.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="84536" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.1.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Constant_1066" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="ShapeOf_1072" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="ShapeOf_1064" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="ShapeOf_1065" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Constant_1067" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Subtract_1068" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Broadcast_1069" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Concat_1073" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Reshape_1074" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="convolutions/node_Conv_1592" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_26">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="val_781" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="84568" size="16" />
			<output>
				<port id="0" precision="FP32" names="val_781">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="node_upsample_bilinear2d" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="upsample_bilinear2d">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="node_add_35" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_35">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="model.heads.1.dense.mixers.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="84584" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="convolutions/node_Conv_1596/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="model.heads.1.dense.mixers.1.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="86888" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.1.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_1085" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="ShapeOf_1091" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="ShapeOf_1083" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="ShapeOf_1084" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_1086" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Subtract_1087" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Broadcast_1088" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Concat_1092" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Reshape_1093" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="convolutions/node_Conv_1596" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_29">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="node_relu_23" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_23">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="convolutions/node_conv2d_24/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_1099" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="ShapeOf_1105" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="ShapeOf_1097" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="ShapeOf_1098" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_1100" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Subtract_1101" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Broadcast_1102" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Concat_1106" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Reshape_1107" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="convolutions/node_conv2d_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_24">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="node_Reshape_793" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_818">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Constant_1110" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="MVN_1111" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_1114" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="ShapeOf_1120" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="ShapeOf_1112" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="ShapeOf_1113" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_1115" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Subtract_1116" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Broadcast_1117" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Concat_1121" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Reshape_1122" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Multiply_1123" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Constant_1124" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="ShapeOf_1130" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_1125" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Subtract_1126" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Broadcast_1127" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Concat_1131" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Reshape_1132" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="node_InstanceNormalization_800" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_825">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="node_Reshape_802" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_827">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="node_Mul_809" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_834">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="node_group_norm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="group_norm_1">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="node_relu_24" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_24">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="node_conv2d_25/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_1141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="ShapeOf_1147" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="ShapeOf_1139" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="ShapeOf_1140" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Constant_1142" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Subtract_1143" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Broadcast_1144" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Concat_1148" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Reshape_1149" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="node_conv2d_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_25">
					<dim>1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="val_840" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="86920" size="24" />
			<output>
				<port id="0" precision="I64" names="val_840">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="node_view_32" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_1153" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="node_transpose_21" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_21">
					<dim>1</dim>
					<dim>24</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_830" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="585" name="node_select_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_8">
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="node_unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_22">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="model.heads.1.dense.laterals.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 16, 1, 1" offset="86944" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.0.0.weight">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="convolutions/node_Conv_1598/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="model.heads.1.dense.laterals.0.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="87456" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.laterals.0.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_1160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="ShapeOf_1166" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="ShapeOf_1158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="ShapeOf_1159" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_1161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Subtract_1162" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Broadcast_1163" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Concat_1167" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Reshape_1168" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="convolutions/node_Conv_1598" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="node_upsample_bilinear2d_1" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="scales" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>4</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="upsample_bilinear2d_1">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="node_add_37" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_37">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="model.heads.1.dense.mixers.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="87488" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.0.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="convolutions/node_Conv_1602/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="model.heads.1.dense.mixers.0.0.weight_bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="89792" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.heads.1.dense.mixers.0.0.weight_bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_1178" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="ShapeOf_1184" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="ShapeOf_1176" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="ShapeOf_1177" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_1179" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Subtract_1180" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Broadcast_1181" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="Concat_1185" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="Reshape_1186" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="convolutions/node_Conv_1602" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_35">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="node_relu_25" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_25">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="convolutions/node_conv2d_28/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_1192" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="ShapeOf_1198" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="ShapeOf_1190" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="ShapeOf_1191" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Constant_1193" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Subtract_1194" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Broadcast_1195" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Concat_1199" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Reshape_1200" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="convolutions/node_conv2d_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_28">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="node_Reshape_894" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_919">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Constant_1203" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="MVN_1204" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_1207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="ShapeOf_1213" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="ShapeOf_1205" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="ShapeOf_1206" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Constant_1208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Subtract_1209" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Broadcast_1210" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="Concat_1214" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Reshape_1215" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Multiply_1216" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Constant_1217" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="ShapeOf_1223" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Constant_1218" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Subtract_1219" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Broadcast_1220" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Concat_1224" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Reshape_1225" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="node_InstanceNormalization_901" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_926">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="val_927" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="89824" size="32" />
			<output>
				<port id="0" precision="I64" names="val_927">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="node_Reshape_903" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_928">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="node_Mul_910" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_935">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="node_group_norm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="group_norm_2">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="node_relu_26" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_26">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="node_conv2d_29/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_1235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="ShapeOf_1241" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="ShapeOf_1233" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="ShapeOf_1234" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_1236" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Subtract_1237" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Broadcast_1238" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Concat_1242" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="Reshape_1243" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="node_conv2d_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_29">
					<dim>1</dim>
					<dim>5</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="val_941" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="89856" size="24" />
			<output>
				<port id="0" precision="I64" names="val_941">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="node_view_36" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>8</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_36">
					<dim>1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_1247" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="node_transpose_22" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_22">
					<dim>1</dim>
					<dim>96</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="node_cat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="cat_2">
					<dim>1</dim>
					<dim>126</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="val_978" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="89880" size="8" />
			<output>
				<port id="0" precision="I64" names="val_978">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="val_505" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" names="val_505">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="val_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64" names="val_352">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="node_slice_15" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_15">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Maximum_1258" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="node_clamp_7" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_7">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="node_exp_4" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_4">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="node_mul_40" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>126</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_40">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_1262" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="678" name="node_Split_1500" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="split_4_split_0">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="split_4_split_1">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="node_sub_23" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_23">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="node_add_39" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_39">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="node_cat_4" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_4">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Constant_1270" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="683" name="node_select_16" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_16">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="stack_11" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="89888" size="16" />
			<output>
				<port id="0" precision="FP32" names="stack_11">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="node_div_29" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_29">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Maximum_1274" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="node_Clip_1603" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_8">
					<dim>126</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="val_1010" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89904" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1010" />
			</output>
		</layer>
		<layer id="689" name="Constant_1288" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89912" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="690" name="val_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89880" size="8" />
			<output>
				<port id="0" precision="I64" names="val_13" />
			</output>
		</layer>
		<layer id="691" name="Constant_1268" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="692" name="node_select_14" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_14">
					<dim>1</dim>
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_1276" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="694" name="node_select_18" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>126</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_18">
					<dim>126</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_1280" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Constant_1281" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="89920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="val_1041" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="89928" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1041" />
			</output>
		</layer>
		<layer id="698" name="node_pad_3" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="pad_3">
					<dim>1626</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Constant_1284" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89920" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="700" name="node_topk__1" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1626</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_42">
					<dim>1500</dim>
				</port>
				<port id="3" precision="I64" names="getitem_43">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Maximum_1289" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="node_clamp_9" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_9">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="val_349" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" names="val_349">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="node_Unsqueeze_990" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1015">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="node_GatherND_992" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1017">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="val_546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="89936" size="8" />
			<output>
				<port id="0" precision="I64" names="val_546">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Constant_1323" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="ShapeOf_1324" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Broadcast_1325" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="node_Slice_1007" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1032">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="node_unbind_2__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_46">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="node_unsqueeze_26" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_26">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="node_minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Constant_1307" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="ShapeOf_1308" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Broadcast_1309" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="node_Slice_999" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1024">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="node_unbind_2__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_44">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="node_unsqueeze_27" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_27">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="node_maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="node_sub_26" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_26">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="node_relu_27" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_27">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Constant_1331" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="ShapeOf_1332" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Broadcast_1333" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="node_Slice_1011" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1036">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="node_unbind_2__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_47">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="node_unsqueeze_28" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_28">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="node_minimum_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum_1">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Constant_1315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="ShapeOf_1316" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Broadcast_1317" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="node_Slice_1003" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1028">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="node_unbind_2__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_45">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="node_unsqueeze_29" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_29">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="node_maximum_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_1">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="node_sub_27" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_27">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="node_relu_28" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_28">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="node_mul_46" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_46">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="val_1037" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="89944" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1037" />
			</output>
		</layer>
		<layer id="741" name="node_mul_47" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_47">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="val_43" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64" names="val_43" />
			</output>
		</layer>
		<layer id="743" name="Constant_1294" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="744" name="node_select_19" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_19">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Constant_1296" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="746" name="node_select_20" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_20">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="node_sub_24" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_24">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="val_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89936" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1" />
			</output>
		</layer>
		<layer id="749" name="Constant_1300" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="750" name="node_select_21" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_21">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="val_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" names="val_3" />
			</output>
		</layer>
		<layer id="752" name="Constant_1303" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="753" name="node_select_22" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_22">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="node_sub_25" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_25">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="node_mul_45" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_45">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="node_unsqueeze_30" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_30">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="node_add_40" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_40">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="node_gt" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="unsqueeze_31" type="Const" version="opset1">
			<data element_type="i64" shape="1500, 1" offset="89952" size="12000" />
			<output>
				<port id="0" precision="I64" names="unsqueeze_31">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="arange_19" type="Const" version="opset1">
			<data element_type="i64" shape="1500" offset="89952" size="12000" />
			<output>
				<port id="0" precision="I64" names="arange_19">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="node_gt_1" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_1">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="node_bitwise_and" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="node__to_copy_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_3">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="ones_like" type="Const" version="opset1">
			<data element_type="f32" shape="1500, 1" offset="101952" size="6000" />
			<output>
				<port id="0" precision="FP32" names="ones_like">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="node_matmul_12" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_12">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="node_sub_28" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_28">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="node_relu_29" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_29">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="node_matmul_13" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_13">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="node_sub_29" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_29">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="node_relu_30" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_30">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="node_matmul_14" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_14">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="node_sub_30" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_30">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="node_relu_31" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_31">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="node_matmul_15" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_15">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="node_sub_31" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_31">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="node_relu_32" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="node_matmul_16" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_16">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="node_sub_32" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="node_relu_33" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_33">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="node_matmul_17" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_17">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="node_sub_33" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_33">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="node_relu_34" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_34">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="node_matmul_18" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_18">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="node_sub_34" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_34">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="node_relu_35" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_35">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="node_matmul_19" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_19">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="node_sub_35" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_35">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="node_relu_36" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_36">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="node_matmul_20" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_20">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="node_sub_36" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_36">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="node_relu_37" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_37">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="node_matmul_21" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_21">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="node_sub_37" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_37">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="node_relu_38" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_38">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Constant_1393" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="796" name="node_select_23" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_23">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="node_eq" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="node_masked_fill" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1500</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>1500</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="masked_fill">
					<dim>1500</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Constant_1398" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="107952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="800" name="node_topk_1__1" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_48">
					<dim>30</dim>
				</port>
				<port id="3" precision="I64" names="getitem_49">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="node_Unsqueeze_1022" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1047">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="node_GatherND_1024" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1500</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1049">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="node_Unsqueeze_1029" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1054">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="node_GatherND_1031" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>126</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1056">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_1404" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="ShapeOf_1405" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Broadcast_1406" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="node_Slice_1035" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1060">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="node_unbind_3__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_50">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_1420" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="ShapeOf_1421" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Broadcast_1422" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="node_Slice_1043" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1068">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="node_unbind_3__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_52">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="node_add_41" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_41">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="scalar_tensor_default_55" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="107960" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_55" />
			</output>
		</layer>
		<layer id="817" name="node_div_30" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_30">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="node_Unsqueeze_1049" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1074">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Constant_1412" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="ShapeOf_1413" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Broadcast_1414" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="node_Slice_1039" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1064">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="node_unbind_3__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_51">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="Constant_1428" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="ShapeOf_1429" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="Broadcast_1430" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="node_Slice_1047" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1072">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="node_unbind_3__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_53">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="node_add_42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_42">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="node_div_31" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_31">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="node_Unsqueeze_1051" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1076">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="node_sub_38" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_38">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="node_Unsqueeze_1053" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1078">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="node_sub_39" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_39">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="node_Unsqueeze_1055" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1080">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="node_stack_12" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_12">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="node_cat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_5">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="val_1110" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="107968" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1110" />
			</output>
		</layer>
		<layer id="839" name="Constant_1503" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="89912" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="840" name="val_336" type="Const" version="opset1">
			<data element_type="f32" shape="32, 4" offset="107976" size="512" />
			<output>
				<port id="0" precision="FP32" names="val_336">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="node_MatMul_324" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_337">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="node_linear_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_16">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="node_slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="ReduceMax_478" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Squeeze_483" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Subtract_479" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="Exp_480" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="ReduceSum_481" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Log_482" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="node_logsumexp" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logsumexp">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="val_23" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" names="val_23" />
			</output>
		</layer>
		<layer id="852" name="Constant_486" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="12320" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="853" name="node_select" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="node_sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_1">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Constant_674" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="856" name="node_select_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_4">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="node_unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_11">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="val_536" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108488" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_536" />
			</output>
		</layer>
		<layer id="859" name="node_add_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_25">
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Constant_839" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="861" name="node_select_12" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_12">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="node_mul_48" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_48">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="val_159" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108492" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_159" />
			</output>
		</layer>
		<layer id="864" name="node_add_43" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_43">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="node_cat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_6">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="Constant_1495" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Constant_1496" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="108496" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="node_pad_4" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="pad_4">
					<dim>84</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_1499" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="108496" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="870" name="node_topk_2__1" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>84</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_58">
					<dim>42</dim>
				</port>
				<port id="3" precision="I64" names="getitem_59">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Maximum_1504" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="node_clamp_10" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_10">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_1451" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="ShapeOf_1452" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Broadcast_1453" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="node_Slice_1060" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1085">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="node_unbind_4__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_54">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Constant_1467" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="ShapeOf_1468" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Broadcast_1469" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="node_Slice_1068" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1093">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="node_unbind_4__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_56">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="node_mul_49" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_49">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="node_sub_40" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_40">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="node_Unsqueeze_1074" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1099">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Constant_1459" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="ShapeOf_1460" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="Broadcast_1461" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="node_Slice_1064" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1089">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="node_unbind_4__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_55">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Constant_1475" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="ShapeOf_1476" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="Broadcast_1477" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="node_Slice_1072" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1097">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="node_unbind_4__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_57">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="node_mul_50" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_50">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="node_sub_41" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_41">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="node_Unsqueeze_1076" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1101">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="node_add_44" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_44">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="node_Unsqueeze_1078" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1103">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="node_add_45" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_45">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="node_Unsqueeze_1080" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1105">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="node_stack_13" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_13">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="node_Unsqueeze_1090" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1115">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="node_GatherND_1092" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1117">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="Constant_1535" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="ShapeOf_1536" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Broadcast_1537" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="node_Slice_1107" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1132">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="node_unbind_5__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_62">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="node_unsqueeze_33" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_33">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="node_minimum_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum_2">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Constant_1519" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="ShapeOf_1520" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Broadcast_1521" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="node_Slice_1099" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1124">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="node_unbind_5__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_60">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="node_unsqueeze_34" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_34">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="node_maximum_2" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_2">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="node_sub_44" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_44">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="node_relu_39" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_39">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="Constant_1543" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="ShapeOf_1544" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Broadcast_1545" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="node_Slice_1111" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1136">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="node_unbind_5__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_63">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="node_unsqueeze_35" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_35">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="node_minimum_3" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum_3">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Constant_1527" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="ShapeOf_1528" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Broadcast_1529" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="node_Slice_1103" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1128">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="node_unbind_5__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_61">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="node_unsqueeze_36" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_36">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="node_maximum_3" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_3">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="node_sub_45" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_45">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="node_relu_40" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_40">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="node_mul_54" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_54">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="node_mul_55" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_55">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_1508" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="941" name="node_select_26" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_26">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_1510" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="943" name="node_select_27" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_27">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="node_sub_42" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_42">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Constant_1513" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="946" name="node_select_28" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_28">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_1515" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="948" name="node_select_29" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_29">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="node_sub_43" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_43">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="node_mul_53" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_53">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="node_unsqueeze_37" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_37">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="node_add_46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_46">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="node_gt_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_2">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="gt_3" type="Const" version="opset1">
			<data element_type="boolean" shape="42, 42" offset="108504" size="1764" />
			<output>
				<port id="0" precision="BOOL" names="gt_3">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="node_bitwise_and_1" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_1">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="node__to_copy_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy_4">
					<dim>42</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="ones_like_1" type="Const" version="opset1">
			<data element_type="f32" shape="42, 1" offset="110268" size="168" />
			<output>
				<port id="0" precision="FP32" names="ones_like_1">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="node_matmul_22" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_22">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="node_sub_46" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_46">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="node_relu_41" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_41">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="node_matmul_23" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_23">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="node_sub_47" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_47">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="node_relu_42" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_42">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="node_matmul_24" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_24">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="node_sub_48" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_48">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="node_relu_43" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_43">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="node_matmul_25" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_25">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="node_sub_49" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_49">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="node_relu_44" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_44">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="node_matmul_26" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_26">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="node_sub_50" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_50">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="node_relu_45" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_45">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="node_matmul_27" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_27">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="node_sub_51" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_51">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="node_relu_46" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_46">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="node_matmul_28" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_28">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="node_sub_52" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_52">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="node_relu_47" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_47">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="node_matmul_29" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_29">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="node_sub_53" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_53">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="node_relu_48" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_48">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="node_matmul_30" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_30">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="node_sub_54" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_54">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="node_relu_49" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_49">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="985" name="node_matmul_31" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_31">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="node_sub_55" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_55">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="node_relu_50" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_50">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Constant_1602" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="989" name="node_select_30" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_30">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="node_eq_1" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_1">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="node_masked_fill_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="masked_fill_1">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_1606" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="107952" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="993" name="node_topk_3__1" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_64">
					<dim>30</dim>
				</port>
				<port id="3" precision="I64" names="getitem_65">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="node_Unsqueeze_1119" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1144">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="node_GatherND_1121" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1146">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="node_Unsqueeze_1126" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1151">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="node_GatherND_1128" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1153">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="node_cat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_7">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_1836" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="ShapeOf_1837" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Broadcast_1838" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="node_Slice_1277" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1302">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="node_unbind_10__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_84">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Constant_1852" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="ShapeOf_1853" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="Broadcast_1854" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="node_Slice_1285" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1310">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="node_unbind_10__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_86">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="node_mul_83" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_83">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="node_sub_72" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_72">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="node_Unsqueeze_1291" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1316">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Constant_1844" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="ShapeOf_1845" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="Broadcast_1846" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="node_Slice_1281" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1306">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="node_unbind_10__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_85">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="Constant_1860" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="ShapeOf_1861" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Broadcast_1862" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1020" name="node_Slice_1289" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1314">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="node_unbind_10__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_87">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="node_mul_84" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_84">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="node_sub_73" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_73">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="node_Unsqueeze_1293" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1318">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="node_add_55" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_55">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="node_Unsqueeze_1295" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1320">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="node_add_56" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_56">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="node_Unsqueeze_1297" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1322">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="node_stack_17" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>42</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_17">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Maximum_1879" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="node_Clip_1622" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_16">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="boxes" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="boxes">
					<dim>1</dim>
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="node_unsqueeze_25" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_25">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="node_sigmoid_2" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_2">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="tmp_7" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="110436" size="1" />
			<output>
				<port id="0" precision="BOOL" names="tmp_7" />
			</output>
		</layer>
		<layer id="1036" name="exp_2" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="110440" size="4" />
			<output>
				<port id="0" precision="FP32" names="exp_2" />
			</output>
		</layer>
		<layer id="1037" name="Constant_668" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1038" name="node_select_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_2">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="node_unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_845" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1041" name="Constant_844" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1042" name="Constant_843" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1043" name="Range_846" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="MVN_847" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="model.semantic.aggregation.query_norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="110444" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.query_norm.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Multiply_855" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="model.semantic.aggregation.query_norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="110572" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.query_norm.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="node_layer_norm_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="val_632" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="110700" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_632">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="linears/node_MatMul_608" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_633">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="model.semantic.aggregation.projection.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="114796" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.projection.0.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="node_linear_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_28">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="val_634" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114924" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_634" />
			</output>
		</layer>
		<layer id="1054" name="node_Div_610" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_635">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="node_Erf_611" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_636">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="node_Add_613" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_638">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="node_Mul_615" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_640">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="node_gelu" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gelu">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="val_641" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="114928" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_641">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="linears/node_MatMul_617" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_642">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="model.semantic.aggregation.projection.3.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="119024" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.projection.3.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="node_linear_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_29">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="Constant_872" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1064" name="val_524" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119156" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_524" />
			</output>
		</layer>
		<layer id="1065" name="node_linalg_vector_norm_2" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="Maximum_873" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="node_clamp_min_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="val_529" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="119160" size="24" />
			<output>
				<port id="0" precision="I64" names="val_529">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="node_expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_6">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="node_div_22" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_22">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_878" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1072" name="node_linalg_vector_norm_3" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Maximum_879" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="node_clamp_min_3" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="node_expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="node_div_23" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_23">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="permute_5" type="Const" version="opset1">
			<data element_type="f32" shape="32, 16" offset="119184" size="2048" />
			<output>
				<port id="0" precision="FP32" names="permute_5">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="node_matmul_6" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_6">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="exp" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="121232" size="4" />
			<output>
				<port id="0" precision="FP32" names="exp" />
			</output>
		</layer>
		<layer id="1080" name="node_div_25" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_25">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="node_log_softmax" type="LogSoftmax" version="opset5">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_softmax">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="node_exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="model.semantic.pool.visual" type="Const" version="opset1">
			<data element_type="f32" shape="16, 32" offset="121236" size="2048" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.pool.visual">
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="node_matmul_7" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="val_666" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="123284" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_666" />
			</output>
		</layer>
		<layer id="1086" name="node_mul_31" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_31">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1087" name="val_667" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="123288" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_667">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="linears/node_MatMul_643" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_668">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="model.semantic.aggregation.refinement.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="127384" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.refinement.0.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="node_linear_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_30">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="node_Div_645" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_670">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="node_Erf_646" type="Erf" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_671">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="node_Add_648" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_673">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="node_Mul_650" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_675">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="node_gelu_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="gelu_1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="val_676" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32" offset="127512" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_676">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="linears/node_MatMul_652" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_677">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="model.semantic.aggregation.refinement.3.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="131608" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.aggregation.refinement.3.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="node_linear_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_31">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="node_div_26" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_26">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="node_add_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_30">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="node_add_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_31">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Constant_910" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1104" name="node_linalg_vector_norm_5" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm_5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Maximum_911" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="node_clamp_min_5" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min_5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="node_expand_9" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="node_div_27" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_27">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="node_mul_33" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_33">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="permute_6" type="Const" version="opset1">
			<data element_type="f32" shape="32, 4" offset="131736" size="512" />
			<output>
				<port id="0" precision="FP32" names="permute_6">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="node_matmul_8" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_8">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="model.semantic.predictor.bias" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="132248" size="4" />
			<output>
				<port id="0" precision="FP32" names="model.semantic.predictor.bias" />
			</output>
		</layer>
		<layer id="1113" name="permute_7" type="Const" version="opset1">
			<data element_type="f32" shape="32, 16" offset="132252" size="2048" />
			<output>
				<port id="0" precision="FP32" names="permute_7">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="node_matmul_9" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="ReduceMax_921" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="Subtract_922" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Exp_923" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="ReduceSum_924" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="Log_925" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="node_logsumexp_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logsumexp_1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="node_sub_21" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_21">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="node_add_32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="weight_0_3" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134300" size="4" />
			<output>
				<port id="0" precision="FP32" names="weight_0_3" />
			</output>
		</layer>
		<layer id="1124" name="div_18" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="134304" size="28" />
			<output>
				<port id="0" precision="FP32" names="div_18">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="tmp" type="Const" version="opset1">
			<data element_type="boolean" shape="7" offset="134332" size="7" />
			<output>
				<port id="0" precision="BOOL" names="tmp">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Constant_684" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="ShapeOf_685" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="Broadcast_686" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="node_Slice_517" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_540">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="node_unbind__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_12">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="Constant_701" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="ShapeOf_702" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Broadcast_703" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="node_Slice_525" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_548">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="node_unbind__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_14">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="node_mul_19" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_19">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="node_sub_13" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_13">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="node_Unsqueeze_531" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_554">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="Constant_692" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="ShapeOf_693" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="Broadcast_694" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="node_Slice_521" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_544">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="node_unbind__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_13">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Constant_710" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="ShapeOf_711" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="Broadcast_712" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="node_Slice_529" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_552">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="node_unbind__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_15">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="node_mul_20" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_20">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="node_sub_14" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_14">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="node_Unsqueeze_533" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_556">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="node_add_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_26">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="node_Unsqueeze_535" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_558">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="node_add_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_27">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="node_Unsqueeze_537" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_560">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1156" name="node_stack_6" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_6">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1157" name="Maximum_732" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1158" name="node_Clip_1583" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_2">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="stack_7" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="134340" size="16" />
			<output>
				<port id="0" precision="FP32" names="stack_7">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="node_mul_27" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_27">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="Constant_744" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1162" name="ShapeOf_745" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1163" name="Broadcast_746" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="node_Slice_566" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_589">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1165" name="node_unbind_1__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_17">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="node_unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_13">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="weight_0" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="134356" size="28" />
			<output>
				<port id="0" precision="FP32" names="weight_0">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="Constant_760" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="ShapeOf_761" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Broadcast_762" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="node_Slice_574" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_597">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="node_unbind_1__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_19">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="node_unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_14">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="n1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="diff">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="n5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_1">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="n6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_2">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="tmp_4" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="134384" size="28" />
			<output>
				<port id="0" precision="FP32" names="tmp_4">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="n10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_5">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="n11" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_6">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="n12" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="lerp">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="node_sub_15" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_15">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="Maximum_781" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="node_Clip_1584" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_3">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1184" name="node_unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_15">
					<dim>12</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1185" name="convert_element_type_default_5" type="Const" version="opset1">
			<data element_type="f32" shape="3" offset="134412" size="12" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_5">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1186" name="node_sub_16" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_16">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="node_abs_3" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_3">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="node_sub_17" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_17">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="node_clamp_4" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_4">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="node_matmul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_3">
					<dim>12</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="node_unsqueeze_19" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_19">
					<dim>12</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="sub_18_max" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134424" size="4" />
			<output>
				<port id="0" precision="FP32" names="sub_18_max" />
			</output>
		</layer>
		<layer id="1193" name="Constant_736" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="ShapeOf_737" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Broadcast_738" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="node_Slice_562" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_585">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="node_unbind_1__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_16">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="node_unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_16">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="Constant_752" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="ShapeOf_753" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="Broadcast_754" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1202" name="node_Slice_570" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_593">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1203" name="node_unbind_1__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_18">
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="node_unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_17">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="n1_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="diff_2">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="n5_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_1_2">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="n6_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_2_2">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="n10_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_5_2">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="n11_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_6_2">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="n12_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="lerp_1">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="node_sub_18" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_18">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Maximum_801" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="node_Clip_1585" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_5">
					<dim>12</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="node_unsqueeze_18" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_18">
					<dim>12</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="convert_element_type_default_8" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="134428" size="16" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_8">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="node_sub_19" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_19">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="node_abs_4" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_4">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="node_sub_20" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_20">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="node_clamp_6" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_6">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="node_matmul_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_4">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="node_unsqueeze_20" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_20">
					<dim>12</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="node_mul_30" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_30">
					<dim>12</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="val_618" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="134448" size="16" />
			<output>
				<port id="0" precision="I64" names="val_618">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="node_view_26" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_26">
					<dim>12</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="expand_3" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 16" offset="134464" size="64" />
			<output>
				<port id="0" precision="FP32" names="expand_3">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1226" name="div_10" type="Const" version="opset1">
			<data element_type="f32" shape="24, 64" offset="134528" size="6144" />
			<output>
				<port id="0" precision="FP32" names="div_10">
					<dim>24</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1227" name="node_matmul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="permute_2" type="Const" version="opset1">
			<data element_type="f32" shape="96, 32" offset="140672" size="12288" />
			<output>
				<port id="0" precision="FP32" names="permute_2">
					<dim>96</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="node_matmul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_1">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="frozen.1.normalise.mean" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="152960" size="12" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.normalise.mean">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="node_sub_12" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_12">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1232" name="frozen.1.normalise.std" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="152972" size="12" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.normalise.std">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="node_div_15" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_15">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1234" name="frozen.1.visual.conv1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 3, 8, 8" offset="152984" size="12288" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.conv1.weight">
					<dim>16</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="node_Conv_1582" type="Convolution" version="opset1">
			<data strides="8, 8" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>24</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_17">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="upsample_bicubic2d" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 3, 4" offset="165272" size="768" />
			<output>
				<port id="0" precision="FP32" names="upsample_bicubic2d">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="node_add_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_21">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="val_439" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="166040" size="24" />
			<output>
				<port id="0" precision="I64" names="val_439">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="node_view_20" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_20">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="Constant_504" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="node_transpose_14" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_14">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="node_cat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_1">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Constant_512" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1244" name="Constant_511" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1245" name="Constant_510" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1246" name="Range_513" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="MVN_514" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="frozen.1.visual.ln_pre.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="166064" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.ln_pre.weight">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="Multiply_522" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="frozen.1.visual.ln_pre.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="166128" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.ln_pre.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="node_layer_norm_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_6">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="Constant_526" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1253" name="Constant_525" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1254" name="Constant_524" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1255" name="Range_527" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1256" name="MVN_528" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="Multiply_536" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="node_layer_norm_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_7">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="frozen.1.visual.transformer.resblocks.0.attn.in_proj_weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 16" offset="166192" size="3072" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.transformer.resblocks.0.attn.in_proj_weight">
					<dim>48</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Constant_542" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1261" name="node_Split_1381" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="split_1_split_0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32" names="split_1_split_1">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32" names="split_1_split_2">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1262" name="Constant_544" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1263" name="node_Transpose_427" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_444">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1264" name="node_MatMul_428" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_445">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="frozen.1.visual.transformer.resblocks.0.attn.in_proj_bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="169280" size="192" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.transformer.resblocks.0.attn.in_proj_bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="Constant_539" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1267" name="node_Split_1376" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="split_split_0">
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32" names="split_split_1">
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32" names="split_split_2">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="node_linear_20" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_20">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="val_455" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="169472" size="32" />
			<output>
				<port id="0" precision="I64" names="val_455">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="node_view_21" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_21">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Constant_558" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="node_transpose_15" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_15">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="val_482" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="169504" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_482" />
			</output>
		</layer>
		<layer id="1274" name="node_Mul_466" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_483">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="Constant_548" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="node_Transpose_429" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_446">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="node_MatMul_430" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_447">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="node_linear_21" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_21">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="node_view_22" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_22">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Constant_561" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="node_transpose_16" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="val_477" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="169512" size="24" />
			<output>
				<port id="0" precision="I64" names="val_477">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="node_Reshape_461" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_478">
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="Constant_568" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="node_Transpose_462" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_479">
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="val_480" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="169536" size="32" />
			<output>
				<port id="0" precision="I64" names="val_480">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="node_Reshape_464" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_481">
					<dim>1</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="node_Mul_469" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="val_486">
					<dim>1</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="node_MatMul_470" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>8</dim>
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_487">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="node_Softmax_471" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_488">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="Constant_552" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="node_Transpose_431" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_448">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="node_MatMul_432" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_449">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="node_linear_22" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_22">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="node_view_23" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_23">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="Constant_564" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="node_transpose_17" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_17">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="node_scaled_dot_product_attention_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>13</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_3">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="Constant_578" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="7488" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="node_transpose_18" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>13</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_18">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="val_493" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="169568" size="24" />
			<output>
				<port id="0" precision="I64" names="val_493">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="node_view_24" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>2</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_24">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="val_494" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16" offset="169592" size="1024" />
			<output>
				<port id="0" precision="FP32" names="val_494">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="linears/node_MatMul_478" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_495">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="node_linear_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_23">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="node_add_23" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_23">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="Constant_588" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1308" name="Constant_587" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1309" name="Constant_586" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1310" name="Range_589" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="MVN_590" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Multiply_598" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="node_layer_norm_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_8">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="val_498" type="Const" version="opset1">
			<data element_type="f32" shape="16, 64" offset="170616" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_498">
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="linears/node_MatMul_480" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_499">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="frozen.1.visual.transformer.resblocks.0.mlp.c_fc.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="174712" size="256" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.transformer.resblocks.0.mlp.c_fc.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="node_linear_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_24">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="val_500" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="174968" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_500" />
			</output>
		</layer>
		<layer id="1319" name="node_mul_17" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_17">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="node_sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_1">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="node_mul_18" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_18">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="val_501" type="Const" version="opset1">
			<data element_type="f32" shape="64, 16" offset="174972" size="4096" />
			<output>
				<port id="0" precision="FP32" names="val_501">
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="linears/node_MatMul_483" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_502">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="frozen.1.visual.transformer.resblocks.0.mlp.c_proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="179068" size="64" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.transformer.resblocks.0.mlp.c_proj.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="node_linear_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_25">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="node_add_24" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_24">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="val_508" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="179136" size="8" />
			<output>
				<port id="0" precision="I64" names="val_508">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="node_slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="Constant_617" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1330" name="Constant_616" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1331" name="Constant_615" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1332" name="Range_618" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="MVN_619" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Multiply_627" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="node_layer_norm_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="frozen.1.visual.transformer.resblocks.1.attn.in_proj_weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 16" offset="179144" size="3072" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.transformer.resblocks.1.attn.in_proj_weight">
					<dim>48</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="Constant_630" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1338" name="node_Split_1392" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="split_2_split_0">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="3" precision="FP32" names="split_2_split_1">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32" names="split_2_split_2">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="Constant_632" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="node_Transpose_494" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_515">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="node_MatMul_495" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_516">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="node_linear_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_26">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="val_517" type="Const" version="opset1">
			<data element_type="f32" shape="16, 16" offset="182216" size="1024" />
			<output>
				<port id="0" precision="FP32" names="val_517">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="linears/node_MatMul_497" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_518">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="node_linear_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_27">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="Constant_641" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1544" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1347" name="Constant_640" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1348" name="Constant_639" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1349" name="Range_642" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="MVN_643" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="Multiply_651" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="node_layer_norm_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="frozen.1.visual.proj" type="Const" version="opset1">
			<data element_type="f32" shape="16, 32" offset="183240" size="2048" />
			<output>
				<port id="0" precision="FP32" names="frozen.1.visual.proj">
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="node_matmul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Constant_657" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1356" name="node_linalg_vector_norm" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Maximum_658" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="node_clamp_min" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="node_expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_4">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="node_div_16" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_16">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="Constant_663" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="20896" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="node_transpose_19" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_19">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="val_535" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="185288" size="32" />
			<output>
				<port id="0" precision="I64" names="val_535">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="node_view_25" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_25">
					<dim>1</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="Constant_677" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1366" name="node_select_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_5">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="node_unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_12">
					<dim>1</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="Constant_815" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1369" name="node_select_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_7">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="val_622" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="185320" size="16" />
			<output>
				<port id="0" precision="I64" names="val_622">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="node_view_27" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_27">
					<dim>32</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="Constant_819" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="node_permute_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_4">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="node_matmul_5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_5">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="Constant_823" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1376" name="node_linalg_vector_norm_1" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm_1">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="Maximum_824" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="node_clamp_min_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min_1">
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="val_629" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="185336" size="16" />
			<output>
				<port id="0" precision="I64" names="val_629">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="node_expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_5">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="node_div_21" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_21">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="node_unsqueeze_21" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_21">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="val_686" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185352" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_686" />
			</output>
		</layer>
		<layer id="1384" name="node_div_28" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_28">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="permute_8" type="Const" version="opset1">
			<data element_type="f32" shape="32, 4" offset="185356" size="512" />
			<output>
				<port id="0" precision="FP32" names="permute_8">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="node_matmul_10" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_10">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="node_matmul_11" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="ReduceMax_935" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="Subtract_936" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="Exp_937" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="ReduceSum_938" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="Log_939" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="node_logsumexp_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logsumexp_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="node_sub_22" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_22">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="n1_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="diff_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="n5_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_1_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="n6_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_2_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="tmp_4_3" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185868" size="4" />
			<output>
				<port id="0" precision="FP32" names="tmp_4_3" />
			</output>
		</layer>
		<layer id="1399" name="n10_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_5_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="n11_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_6_3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="n12_3" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="lerp_2">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="val_688" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185872" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_688" />
			</output>
		</layer>
		<layer id="1403" name="node_mul_35" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_35">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="val_689" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185876" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_689" />
			</output>
		</layer>
		<layer id="1405" name="node_add_33" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_33">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="Constant_955" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1552" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1407" name="node_select_13" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_13">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="node_sigmoid_3" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_3">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="node_mul_36" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_36">
					<dim>12</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="node_unsqueeze_48" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_48">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="node_sigmoid_4" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_4">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="Constant_1612" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="ShapeOf_1613" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="Broadcast_1614" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="node_Slice_1132" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1157">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="node_unbind_6__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_66">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="Constant_1628" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="ShapeOf_1629" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="Broadcast_1630" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="node_Slice_1140" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1165">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="node_unbind_6__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_68">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="node_mul_56" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_56">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="node_sub_56" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_56">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="node_Unsqueeze_1146" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1171">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="Constant_1620" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="ShapeOf_1621" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="Broadcast_1622" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="node_Slice_1136" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1161">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="node_unbind_6__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_67">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="Constant_1636" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="ShapeOf_1637" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="Broadcast_1638" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="node_Slice_1144" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1169">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="node_unbind_6__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_69">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="node_mul_57" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_57">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="node_sub_57" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_57">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="node_Unsqueeze_1148" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1173">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="node_add_47" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_47">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="node_Unsqueeze_1150" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1175">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="node_add_48" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_48">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="node_Unsqueeze_1152" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1177">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="node_stack_14" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_14">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="Maximum_1655" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="node_Clip_1616" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_11">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="node_mul_64" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_64">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="Constant_1666" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="ShapeOf_1667" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="Broadcast_1668" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="node_Slice_1181" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1206">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="node_unbind_7__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_71">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="node_unsqueeze_40" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_40">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="Constant_1682" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="ShapeOf_1683" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="Broadcast_1684" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="node_Slice_1189" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1214">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="node_unbind_7__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_73">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="node_unsqueeze_41" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_41">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="n1_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="diff_4">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="n5_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_1_4">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="n6_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_2_4">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="n10_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_5_4">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="n11_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_6_4">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="n12_4" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="lerp_3">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="node_sub_58" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_58">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="Maximum_1699" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="node_Clip_1617" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_12">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="node_unsqueeze_42" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_42">
					<dim>30</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="node_sub_59" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_59">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="node_abs_5" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_5">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="node_sub_60" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_60">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="node_clamp_13" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_13">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="node_matmul_32" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_32">
					<dim>30</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="node_unsqueeze_46" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_46">
					<dim>30</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="Constant_1658" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="ShapeOf_1659" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="Broadcast_1660" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="node_Slice_1177" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1202">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="node_unbind_7__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_70">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="node_unsqueeze_43" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_43">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="Constant_1674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="ShapeOf_1675" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="Broadcast_1676" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="node_Slice_1185" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1210">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="node_unbind_7__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_72">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="node_unsqueeze_44" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_44">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="n1_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="diff_5">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="n5_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_1_5">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="n6_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_2_5">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="n10_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_5_5">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="n11_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tmp_6_5">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="n12_5" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="lerp_4">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="node_sub_61" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_61">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="Maximum_1716" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="node_Clip_1618" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_14">
					<dim>30</dim>
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="node_unsqueeze_45" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_45">
					<dim>30</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="node_sub_62" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_62">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="node_abs_6" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="abs_6">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="node_sub_63" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_63">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="node_clamp_15" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_15">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="node_matmul_33" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>7</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_33">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="node_unsqueeze_47" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_47">
					<dim>30</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="node_mul_67" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_67">
					<dim>30</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="val_1232" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="185880" size="16" />
			<output>
				<port id="0" precision="I64" names="val_1232">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="node_view_40" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>3</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_40">
					<dim>30</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="node_matmul_34" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_34">
					<dim>30</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="Constant_1731" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="119152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1507" name="node_linalg_vector_norm_6" type="ReduceL2" version="opset4">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linalg_vector_norm_6">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Maximum_1732" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="node_clamp_min_6" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_min_6">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="val_1243" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="185896" size="16" />
			<output>
				<port id="0" precision="I64" names="val_1243">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="node_expand_16" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_16">
					<dim>30</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="node_div_36" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_36">
					<dim>30</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="node_div_37" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_37">
					<dim>30</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="node_matmul_35" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_35">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="node_matmul_36" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="matmul_36">
					<dim>30</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="ReduceMax_1740" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="Subtract_1741" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="Exp_1742" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="ReduceSum_1743" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="Log_1744" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="node_logsumexp_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="logsumexp_3">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="node_sub_64" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_64">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="val_1244" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185912" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1244" />
			</output>
		</layer>
		<layer id="1524" name="node_mul_68" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_68">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="val_1245" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="185916" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1245" />
			</output>
		</layer>
		<layer id="1526" name="node_add_51" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_51">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="node_sigmoid_5" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_5">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="node_mul_69" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_69">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="Constant_1771" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="ShapeOf_1772" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="Broadcast_1773" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="node_Slice_1257" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1282">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="node_unbind_9__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_80">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="node_unsqueeze_49" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_49">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="node_minimum_4" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum_4">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="Constant_1755" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="ShapeOf_1756" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="Broadcast_1757" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="node_Slice_1249" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1274">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="node_unbind_9__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_78">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="node_unsqueeze_50" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_50">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="node_maximum_4" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_4">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="node_sub_67" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_67">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="node_relu_51" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_51">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="Constant_1779" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="ShapeOf_1780" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="Broadcast_1781" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="node_Slice_1261" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1286">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="node_unbind_9__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_81">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="node_unsqueeze_51" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_51">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="node_minimum_5" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="minimum_5">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="Constant_1763" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="ShapeOf_1764" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="Broadcast_1765" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="node_Slice_1253" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_1278">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="node_unbind_9__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_79">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="node_unsqueeze_52" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_52">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="node_maximum_5" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum_5">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="node_sub_68" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_68">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="node_relu_52" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_52">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="node_mul_75" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_75">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Constant_1800" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1563" name="node_select_32" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_32">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="Constant_1802" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1565" name="node_select_33" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_33">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="node_sub_69" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_69">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="Constant_1805" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1568" name="node_select_34" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_34">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="Constant_1807" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1570" name="node_select_35" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_35">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="node_sub_70" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_70">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1572" name="node_mul_76" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_76">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="node_unsqueeze_53" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_53">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="node_mul_77" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_77">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="node_gt_4" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_4">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="node_convert_element_type_default_19" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_19">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="_to_copy_5" type="Const" version="opset1">
			<data element_type="f32" shape="30" offset="185920" size="120" />
			<output>
				<port id="0" precision="FP32" names="_to_copy_5">
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="node_mul_78" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_78">
					<dim>30</dim>
					<dim>30</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="Constant_1818" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="186040" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1580" name="node_topk_4__1" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>30</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_82">
					<dim>30</dim>
					<dim>8</dim>
				</port>
				<port id="3" precision="I64" names="getitem_83">
					<dim>30</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="node_gt_5" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_5">
					<dim>30</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="unsqueeze_54" type="Const" version="opset1">
			<data element_type="i64" shape="30, 1" offset="186048" size="240" />
			<output>
				<port id="0" precision="I64" names="unsqueeze_54">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="node_where_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>30</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64">
					<dim>30</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="where_2">
					<dim>30</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="node_Unsqueeze_1271" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>30</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_1296">
					<dim>30</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="node_GatherND_1273" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>30</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1298">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="node_unsqueeze_55" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_55">
					<dim>30</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="node_gt_6" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_6">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="node_convert_element_type_default_20" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_20">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="node_mul_79" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_79">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="n0_18" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>8</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="node_sub_71" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_71">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="node_mul_80" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_80">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="add_52" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="186288" size="16" />
			<output>
				<port id="0" precision="FP32" names="add_52">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="node_mul_81" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_81">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="node_cat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>30</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_8">
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="Constant_1882" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="169264" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="node_permute_13" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_13">
					<dim>4</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="Constant_1884" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1599" name="node_select_36" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_36">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="Constant_1886" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1601" name="node_select_37" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_37">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="node_sub_74" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_74">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="node_gt_7" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_7">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="Constant_1890" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1605" name="node_select_38" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_38">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="Constant_1892" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1560" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1607" name="node_select_39" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_39">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="node_sub_75" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_75">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="node_gt_8" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_8">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="node_bitwise_and_2" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>42</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_and_2">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="node_convert_element_type_default_21" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_21">
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="node_mul_87" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>42</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_87">
					<dim>4</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="scores" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>42</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scores">
					<dim>1</dim>
					<dim>4</dim>
					<dim>42</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="Constant_1903" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="108496" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1615" name="Constant_1904" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1616" name="Constant_1905" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1617" name="kept" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>42</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>42</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="kept">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>42</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1619" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>42</dim>
				</port>
			</input>
		</layer>
		<layer id="1620" name="kept/sink_port_0" type="Result" version="opset1" output_names="kept">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="781" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1031" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="986" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="983" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="980" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="790" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="977" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="787" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="784" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1056" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="775" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="959" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="772" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="962" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="968" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="971" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="974" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1591" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1158" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1188" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1498" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1218" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1093" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="1444" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1470" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1603" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1581" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1499" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1493" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1471" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1465" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1219" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1212" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1182" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1030" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1157" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1609" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="8" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="7" from-port="3" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="16" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="17" from-port="2" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="1227" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="32" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="42" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="40" to-port="0" />
		<edge from-layer="35" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="36" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="39" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="2" />
		<edge from-layer="41" from-port="3" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="1" to-layer="87" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="57" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="55" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="56" to-port="0" />
		<edge from-layer="50" from-port="1" to-layer="56" to-port="1" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="2" />
		<edge from-layer="56" from-port="3" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="61" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="71" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="70" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="69" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="70" to-port="1" />
		<edge from-layer="65" from-port="1" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="2" />
		<edge from-layer="70" from-port="3" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="73" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="75" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="85" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="84" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="84" to-port="1" />
		<edge from-layer="79" from-port="1" to-layer="80" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="2" />
		<edge from-layer="84" from-port="3" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="90" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="99" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="99" to-port="1" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="2" />
		<edge from-layer="99" from-port="3" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="102" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="104" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="112" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="113" to-port="1" />
		<edge from-layer="108" from-port="1" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="2" />
		<edge from-layer="113" from-port="3" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="118" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="118" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="127" to-port="1" />
		<edge from-layer="122" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="2" />
		<edge from-layer="127" from-port="3" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="131" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="139" to-port="0" />
		<edge from-layer="134" from-port="1" to-layer="140" to-port="1" />
		<edge from-layer="135" from-port="1" to-layer="136" to-port="0" />
		<edge from-layer="136" from-port="1" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="2" />
		<edge from-layer="140" from-port="3" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="585" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="187" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="146" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="155" to-port="1" />
		<edge from-layer="150" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="2" />
		<edge from-layer="155" from-port="3" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="160" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="160" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="169" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="169" to-port="1" />
		<edge from-layer="164" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="2" />
		<edge from-layer="169" from-port="3" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="182" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="177" from-port="1" to-layer="183" to-port="1" />
		<edge from-layer="178" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="2" />
		<edge from-layer="183" from-port="3" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="187" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="190" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="190" from-port="1" to-layer="196" to-port="1" />
		<edge from-layer="191" from-port="1" to-layer="192" to-port="0" />
		<edge from-layer="192" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="2" />
		<edge from-layer="196" from-port="3" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="501" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="202" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="202" to-port="1" />
		<edge from-layer="202" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="213" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="211" to-port="1" />
		<edge from-layer="206" from-port="1" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="2" />
		<edge from-layer="211" from-port="3" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="216" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="225" to-port="1" />
		<edge from-layer="220" from-port="1" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="2" />
		<edge from-layer="225" from-port="3" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="230" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="238" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="239" to-port="1" />
		<edge from-layer="234" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="2" />
		<edge from-layer="239" from-port="3" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="251" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="246" from-port="1" to-layer="252" to-port="1" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="2" />
		<edge from-layer="252" from-port="3" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="256" from-port="1" to-layer="258" to-port="0" />
		<edge from-layer="256" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="262" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="262" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="268" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="272" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="283" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="283" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="294" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="306" from-port="3" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="321" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="2" />
		<edge from-layer="321" from-port="3" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="345" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="347" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="357" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="357" from-port="3" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="360" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="2" />
		<edge from-layer="372" from-port="3" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="375" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="379" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="2" />
		<edge from-layer="379" from-port="3" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="382" from-port="2" to-layer="1038" to-port="0" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="386" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="943" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="989" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1407" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1369" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1565" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="1601" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="2" />
		<edge from-layer="398" from-port="3" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1537" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1539" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="586" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1613" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1367" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="876" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1032" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1477" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1127" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1129" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1194" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1382" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="1413" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1415" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="715" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="1475" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="399" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="2" />
		<edge from-layer="402" from-port="3" to-layer="1134" to-port="0" />
		<edge from-layer="402" from-port="3" to-layer="998" to-port="0" />
		<edge from-layer="402" from-port="3" to-layer="1129" to-port="0" />
		<edge from-layer="402" from-port="3" to-layer="1142" to-port="0" />
		<edge from-layer="402" from-port="3" to-layer="1147" to-port="0" />
		<edge from-layer="402" from-port="3" to-layer="837" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="2" />
		<edge from-layer="406" from-port="3" to-layer="680" to-port="0" />
		<edge from-layer="406" from-port="3" to-layer="679" to-port="0" />
		<edge from-layer="406" from-port="4" to-layer="676" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="674" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="673" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="2" />
		<edge from-layer="410" from-port="3" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="416" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="422" to-port="0" />
		<edge from-layer="416" from-port="1" to-layer="422" to-port="1" />
		<edge from-layer="417" from-port="1" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="2" />
		<edge from-layer="422" from-port="3" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="426" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="435" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="434" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="435" to-port="1" />
		<edge from-layer="430" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="2" />
		<edge from-layer="435" from-port="3" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="517" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="439" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="440" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="625" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="449" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="449" to-port="1" />
		<edge from-layer="444" from-port="1" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="1" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="2" />
		<edge from-layer="449" from-port="3" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="452" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="455" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="465" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="638" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="631" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="463" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="464" to-port="1" />
		<edge from-layer="459" from-port="1" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="471" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="2" />
		<edge from-layer="464" from-port="3" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="563" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="469" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="473" to-port="1" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="2" />
		<edge from-layer="473" from-port="3" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="480" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="483" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="494" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="493" to-port="0" />
		<edge from-layer="487" from-port="1" to-layer="493" to-port="1" />
		<edge from-layer="488" from-port="1" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="2" />
		<edge from-layer="493" from-port="3" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="2" />
		<edge from-layer="501" from-port="3" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="512" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="513" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="513" to-port="1" />
		<edge from-layer="508" from-port="1" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="1" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="2" />
		<edge from-layer="513" from-port="3" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="600" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="529" to-port="0" />
		<edge from-layer="523" from-port="1" to-layer="529" to-port="1" />
		<edge from-layer="524" from-port="1" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="2" />
		<edge from-layer="529" from-port="3" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="1" to-layer="600" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="533" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="540" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="541" to-port="1" />
		<edge from-layer="536" from-port="1" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="2" />
		<edge from-layer="541" from-port="3" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="544" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="549" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="553" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="548" from-port="1" to-layer="554" to-port="1" />
		<edge from-layer="549" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="560" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="2" />
		<edge from-layer="554" from-port="3" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="562" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="562" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="562" to-port="2" />
		<edge from-layer="562" from-port="3" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="1" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="577" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="577" to-port="1" />
		<edge from-layer="572" from-port="1" to-layer="573" to-port="0" />
		<edge from-layer="573" from-port="1" to-layer="575" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="2" />
		<edge from-layer="577" from-port="3" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="2" />
		<edge from-layer="585" from-port="3" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="597" to-port="1" />
		<edge from-layer="592" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="593" from-port="1" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="2" />
		<edge from-layer="597" from-port="3" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="603" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="613" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="612" to-port="0" />
		<edge from-layer="606" from-port="1" to-layer="612" to-port="1" />
		<edge from-layer="607" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="2" />
		<edge from-layer="612" from-port="3" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="1" to-layer="616" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="624" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="624" to-port="1" />
		<edge from-layer="619" from-port="1" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="2" />
		<edge from-layer="624" from-port="3" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="636" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="637" to-port="0" />
		<edge from-layer="631" from-port="1" to-layer="637" to-port="1" />
		<edge from-layer="632" from-port="1" to-layer="633" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="635" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="2" />
		<edge from-layer="637" from-port="3" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="644" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="645" to-port="1" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="2" />
		<edge from-layer="645" from-port="3" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="653" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="660" to-port="0" />
		<edge from-layer="655" from-port="1" to-layer="661" to-port="1" />
		<edge from-layer="656" from-port="1" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="1" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="2" />
		<edge from-layer="661" from-port="3" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="2" />
		<edge from-layer="668" from-port="3" to-layer="692" to-port="0" />
		<edge from-layer="668" from-port="3" to-layer="672" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="1147" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="1455" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="672" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="726" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="894" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="925" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="1433" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="1548" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="1020" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="827" to-port="2" />
		<edge from-layer="669" from-port="0" to-layer="1171" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1573" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="932" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1557" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="934" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1556" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="951" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1555" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1553" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1550" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1549" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1540" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="887" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="808" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="822" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="843" to-port="3" />
		<edge from-layer="670" from-port="0" to-layer="876" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="909" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="926" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1590" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="916" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="916" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="917" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1586" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="925" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1426" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1449" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1449" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1142" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1428" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1162" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1164" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1164" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1166" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1171" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1173" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1140" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1415" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1410" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1328" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1196" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1196" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1197" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1202" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1203" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1204" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1328" to-port="3" />
		<edge from-layer="670" from-port="0" to-layer="1328" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1484" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1541" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1221" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1539" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1539" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1534" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1533" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1532" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1507" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1501" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1485" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1002" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1013" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="1015" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1548" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1483" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1479" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1477" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1477" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1457" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1456" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1455" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="1451" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="1129" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="1450" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="735" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="733" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="672" to-port="3" />
		<edge from-layer="670" from-port="0" to-layer="717" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="717" to-port="2" />
		<edge from-layer="670" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="710" to-port="4" />
		<edge from-layer="670" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="670" from-port="0" to-layer="726" to-port="4" />
		<edge from-layer="671" from-port="0" to-layer="909" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1428" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="932" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="1164" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1184" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1532" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1530" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="733" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="1495" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1200" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1555" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="4" />
		<edge from-layer="671" from-port="0" to-layer="889" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="1202" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1483" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1449" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="843" to-port="4" />
		<edge from-layer="671" from-port="0" to-layer="1481" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="708" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1214" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1467" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1473" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1007" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1005" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1418" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1420" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="1015" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1132" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="1142" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="813" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="822" to-port="2" />
		<edge from-layer="671" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="672" from-port="5" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="678" from-port="3" to-layer="680" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="683" from-port="3" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="804" to-port="0" />
		<edge from-layer="687" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="2" />
		<edge from-layer="692" from-port="3" to-layer="694" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="694" to-port="2" />
		<edge from-layer="694" from-port="3" to-layer="698" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="696" from-port="0" to-layer="698" to-port="2" />
		<edge from-layer="697" from-port="0" to-layer="868" to-port="3" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="3" />
		<edge from-layer="697" from-port="0" to-layer="991" to-port="1" />
		<edge from-layer="697" from-port="0" to-layer="798" to-port="1" />
		<edge from-layer="698" from-port="4" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="3" to-layer="701" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="798" to-port="2" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="1002" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="881" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="994" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="885" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="889" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1015" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1134" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1356" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1115" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1118" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1129" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1130" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1028" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1135" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1138" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1155" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1142" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1151" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1143" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1148" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1021" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="894" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1147" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1020" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1007" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1584" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="904" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="828" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1416" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="822" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1420" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1421" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="845" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1424" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="843" to-port="2" />
		<edge from-layer="703" from-port="0" to-layer="827" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1428" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1429" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1433" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1434" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1441" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1437" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1439" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="801" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1516" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1519" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="1388" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="808" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1391" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="813" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="876" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="1415" to-port="4" />
		<edge from-layer="703" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="705" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="881" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1420" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="1134" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="813" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="1007" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="825" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="827" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="923" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1169" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1431" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1018" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1145" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1546" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="894" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="710" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="892" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1202" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="1483" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="909" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="1455" to-port="1" />
		<edge from-layer="706" from-port="0" to-layer="1453" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="1532" to-port="2" />
		<edge from-layer="706" from-port="0" to-layer="1548" to-port="1" />
		<edge from-layer="707" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="1" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="3" />
		<edge from-layer="710" from-port="5" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="713" to-port="1" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="716" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="3" />
		<edge from-layer="717" from-port="5" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="720" from-port="2" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="722" from-port="1" to-layer="739" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="1" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="726" to-port="3" />
		<edge from-layer="726" from-port="5" to-layer="727" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="729" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="729" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="732" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="3" />
		<edge from-layer="733" from-port="5" to-layer="734" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="738" from-port="1" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="740" from-port="0" to-layer="939" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="742" from-port="0" to-layer="1563" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="1599" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="742" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="2" />
		<edge from-layer="744" from-port="3" to-layer="747" to-port="0" />
		<edge from-layer="745" from-port="0" to-layer="746" to-port="2" />
		<edge from-layer="746" from-port="3" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="755" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="1568" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="1605" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="2" />
		<edge from-layer="750" from-port="3" to-layer="754" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="751" from-port="0" to-layer="1607" to-port="1" />
		<edge from-layer="751" from-port="0" to-layer="948" to-port="1" />
		<edge from-layer="751" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="2" />
		<edge from-layer="753" from-port="3" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="755" from-port="2" to-layer="757" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="761" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="1" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="792" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="765" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="789" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="783" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="786" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="774" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="777" to-port="0" />
		<edge from-layer="763" from-port="1" to-layer="780" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="765" from-port="2" to-layer="766" to-port="1" />
		<edge from-layer="766" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="770" from-port="1" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="776" from-port="1" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="782" from-port="1" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="786" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="788" from-port="1" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="791" from-port="1" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="1" to-layer="796" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="2" />
		<edge from-layer="796" from-port="3" to-layer="797" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="3" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="3" to-layer="801" to-port="0" />
		<edge from-layer="800" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="801" from-port="2" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="803" from-port="2" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="813" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="807" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="3" />
		<edge from-layer="808" from-port="5" to-layer="809" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="832" to-port="1" />
		<edge from-layer="810" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="811" from-port="1" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="813" to-port="3" />
		<edge from-layer="813" from-port="5" to-layer="814" to-port="0" />
		<edge from-layer="814" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="1466" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="816" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="816" from-port="0" to-layer="1183" to-port="0" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="1" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="3" />
		<edge from-layer="822" from-port="5" to-layer="823" to-port="0" />
		<edge from-layer="823" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="824" from-port="0" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="1" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="3" />
		<edge from-layer="827" from-port="5" to-layer="828" to-port="0" />
		<edge from-layer="828" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="828" from-port="2" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="831" from-port="2" to-layer="836" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="836" to-port="2" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="3" />
		<edge from-layer="836" from-port="4" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="889" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="837" from-port="2" to-layer="876" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="871" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="843" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="843" from-port="5" to-layer="844" to-port="0" />
		<edge from-layer="843" from-port="5" to-layer="846" to-port="0" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="0" />
		<edge from-layer="844" from-port="2" to-layer="846" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="846" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="847" from-port="1" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="849" from-port="1" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="2" />
		<edge from-layer="853" from-port="3" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="2" />
		<edge from-layer="856" from-port="3" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="2" />
		<edge from-layer="861" from-port="3" to-layer="865" to-port="0" />
		<edge from-layer="861" from-port="3" to-layer="1033" to-port="0" />
		<edge from-layer="862" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="1009" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1464" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1094" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="1149" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1492" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1435" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1136" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1057" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="1422" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="863" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="868" to-port="1" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="2" />
		<edge from-layer="868" from-port="4" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="3" to-layer="871" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="991" to-port="2" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="995" to-port="0" />
		<edge from-layer="872" from-port="2" to-layer="904" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="875" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="876" to-port="3" />
		<edge from-layer="876" from-port="5" to-layer="877" to-port="0" />
		<edge from-layer="877" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="877" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="879" from-port="1" to-layer="880" to-port="1" />
		<edge from-layer="880" from-port="2" to-layer="881" to-port="3" />
		<edge from-layer="881" from-port="5" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="883" from-port="2" to-layer="884" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="899" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="885" from-port="2" to-layer="903" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="0" />
		<edge from-layer="887" from-port="1" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="889" to-port="3" />
		<edge from-layer="889" from-port="5" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="890" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="892" from-port="1" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="894" to-port="3" />
		<edge from-layer="894" from-port="5" to-layer="895" to-port="0" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="896" from-port="2" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="898" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="899" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="900" from-port="2" to-layer="903" to-port="2" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="3" />
		<edge from-layer="903" from-port="4" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="2" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="909" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="943" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="948" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="932" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="3" />
		<edge from-layer="909" from-port="5" to-layer="910" to-port="0" />
		<edge from-layer="910" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="2" to-layer="920" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="915" to-port="0" />
		<edge from-layer="914" from-port="1" to-layer="915" to-port="1" />
		<edge from-layer="915" from-port="2" to-layer="916" to-port="3" />
		<edge from-layer="916" from-port="5" to-layer="917" to-port="0" />
		<edge from-layer="917" from-port="2" to-layer="919" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="2" to-layer="919" to-port="0" />
		<edge from-layer="919" from-port="2" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="921" from-port="1" to-layer="938" to-port="0" />
		<edge from-layer="922" from-port="0" to-layer="924" to-port="0" />
		<edge from-layer="923" from-port="1" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="925" to-port="3" />
		<edge from-layer="925" from-port="5" to-layer="926" to-port="0" />
		<edge from-layer="926" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="926" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="928" to-port="0" />
		<edge from-layer="928" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="931" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="931" to-port="1" />
		<edge from-layer="931" from-port="2" to-layer="932" to-port="3" />
		<edge from-layer="932" from-port="5" to-layer="933" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="935" to-port="1" />
		<edge from-layer="933" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="934" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="937" to-port="0" />
		<edge from-layer="937" from-port="1" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="2" />
		<edge from-layer="941" from-port="3" to-layer="944" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="2" />
		<edge from-layer="943" from-port="3" to-layer="944" to-port="1" />
		<edge from-layer="944" from-port="2" to-layer="950" to-port="0" />
		<edge from-layer="945" from-port="0" to-layer="946" to-port="2" />
		<edge from-layer="946" from-port="3" to-layer="949" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="2" />
		<edge from-layer="948" from-port="3" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="2" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="950" from-port="2" to-layer="952" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="952" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="955" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="964" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="958" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="979" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="970" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="973" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="976" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="961" to-port="0" />
		<edge from-layer="956" from-port="1" to-layer="982" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="1" />
		<edge from-layer="959" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="960" from-port="1" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="966" from-port="1" to-layer="967" to-port="1" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="970" to-port="1" />
		<edge from-layer="970" from-port="2" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="972" to-port="0" />
		<edge from-layer="972" from-port="1" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="1" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="0" />
		<edge from-layer="978" from-port="1" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="981" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="982" to-port="1" />
		<edge from-layer="982" from-port="2" to-layer="983" to-port="1" />
		<edge from-layer="983" from-port="2" to-layer="984" to-port="0" />
		<edge from-layer="984" from-port="1" to-layer="985" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="986" to-port="1" />
		<edge from-layer="986" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="987" from-port="1" to-layer="989" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="2" />
		<edge from-layer="989" from-port="3" to-layer="990" to-port="0" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="0" />
		<edge from-layer="991" from-port="3" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="1410" to-port="0" />
		<edge from-layer="993" from-port="3" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="2" to-layer="995" to-port="1" />
		<edge from-layer="995" from-port="2" to-layer="996" to-port="0" />
		<edge from-layer="996" from-port="2" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="997" from-port="2" to-layer="1428" to-port="0" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="1433" to-port="0" />
		<edge from-layer="997" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="998" from-port="2" to-layer="1020" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1001" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1001" to-port="1" />
		<edge from-layer="1001" from-port="2" to-layer="1002" to-port="3" />
		<edge from-layer="1002" from-port="5" to-layer="1003" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1010" to-port="0" />
		<edge from-layer="1003" from-port="2" to-layer="1025" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1006" to-port="0" />
		<edge from-layer="1005" from-port="1" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1007" to-port="3" />
		<edge from-layer="1007" from-port="5" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1009" from-port="2" to-layer="1010" to-port="1" />
		<edge from-layer="1009" from-port="2" to-layer="1025" to-port="1" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1011" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1014" to-port="0" />
		<edge from-layer="1013" from-port="1" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="3" />
		<edge from-layer="1015" from-port="5" to-layer="1016" to-port="0" />
		<edge from-layer="1016" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1016" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1017" from-port="0" to-layer="1019" to-port="0" />
		<edge from-layer="1018" from-port="1" to-layer="1019" to-port="1" />
		<edge from-layer="1019" from-port="2" to-layer="1020" to-port="3" />
		<edge from-layer="1020" from-port="5" to-layer="1021" to-port="0" />
		<edge from-layer="1021" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1022" from-port="2" to-layer="1023" to-port="1" />
		<edge from-layer="1022" from-port="2" to-layer="1027" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1024" from-port="2" to-layer="1029" to-port="1" />
		<edge from-layer="1025" from-port="2" to-layer="1026" to-port="0" />
		<edge from-layer="1026" from-port="2" to-layer="1029" to-port="2" />
		<edge from-layer="1027" from-port="2" to-layer="1028" to-port="0" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="3" />
		<edge from-layer="1029" from-port="4" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1031" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1605" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1599" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1601" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1032" to-port="0" />
		<edge from-layer="1031" from-port="2" to-layer="1607" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1618" to-port="0" />
		<edge from-layer="1032" from-port="2" to-layer="1617" to-port="0" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1034" from-port="1" to-layer="1409" to-port="0" />
		<edge from-layer="1035" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1109" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="2" />
		<edge from-layer="1038" from-port="3" to-layer="1039" to-port="0" />
		<edge from-layer="1039" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1043" to-port="0" />
		<edge from-layer="1041" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="2" />
		<edge from-layer="1043" from-port="3" to-layer="1044" to-port="1" />
		<edge from-layer="1044" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1046" from-port="2" to-layer="1048" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="1" />
		<edge from-layer="1048" from-port="2" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1054" to-port="0" />
		<edge from-layer="1052" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1053" from-port="0" to-layer="1054" to-port="1" />
		<edge from-layer="1053" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1054" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1056" to-port="0" />
		<edge from-layer="1056" from-port="2" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1060" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1060" to-port="1" />
		<edge from-layer="1060" from-port="2" to-layer="1062" to-port="0" />
		<edge from-layer="1061" from-port="0" to-layer="1062" to-port="1" />
		<edge from-layer="1062" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1062" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1063" from-port="0" to-layer="1067" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1066" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1357" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1508" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1377" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1105" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1073" to-port="0" />
		<edge from-layer="1065" from-port="2" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1068" from-port="0" to-layer="1359" to-port="1" />
		<edge from-layer="1068" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="1068" from-port="0" to-layer="1107" to-port="1" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="1" />
		<edge from-layer="1070" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1070" from-port="2" to-layer="1086" to-port="0" />
		<edge from-layer="1070" from-port="2" to-layer="1076" to-port="0" />
		<edge from-layer="1070" from-port="2" to-layer="1072" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1074" to-port="0" />
		<edge from-layer="1072" from-port="2" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1075" to-port="0" />
		<edge from-layer="1075" from-port="2" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1078" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1080" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1081" from-port="1" to-layer="1082" to-port="0" />
		<edge from-layer="1082" from-port="1" to-layer="1084" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1084" to-port="1" />
		<edge from-layer="1084" from-port="2" to-layer="1102" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1086" to-port="1" />
		<edge from-layer="1085" from-port="0" to-layer="1100" to-port="1" />
		<edge from-layer="1086" from-port="2" to-layer="1088" to-port="0" />
		<edge from-layer="1087" from-port="0" to-layer="1088" to-port="1" />
		<edge from-layer="1088" from-port="2" to-layer="1090" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="1" />
		<edge from-layer="1090" from-port="2" to-layer="1091" to-port="0" />
		<edge from-layer="1090" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1091" from-port="2" to-layer="1092" to-port="0" />
		<edge from-layer="1092" from-port="1" to-layer="1093" to-port="0" />
		<edge from-layer="1093" from-port="2" to-layer="1094" to-port="1" />
		<edge from-layer="1094" from-port="2" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1097" to-port="0" />
		<edge from-layer="1096" from-port="0" to-layer="1097" to-port="1" />
		<edge from-layer="1097" from-port="2" to-layer="1099" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1102" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1103" from-port="0" to-layer="1106" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1107" to-port="0" />
		<edge from-layer="1107" from-port="2" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1109" from-port="2" to-layer="1114" to-port="0" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="1111" from-port="2" to-layer="1122" to-port="0" />
		<edge from-layer="1112" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1515" to-port="1" />
		<edge from-layer="1113" from-port="0" to-layer="1114" to-port="1" />
		<edge from-layer="1113" from-port="0" to-layer="1387" to-port="1" />
		<edge from-layer="1114" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1114" from-port="2" to-layer="1115" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1120" to-port="0" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="1" />
		<edge from-layer="1116" from-port="2" to-layer="1117" to-port="0" />
		<edge from-layer="1117" from-port="1" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="2" to-layer="1119" to-port="0" />
		<edge from-layer="1119" from-port="1" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1122" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1395" to-port="1" />
		<edge from-layer="1122" from-port="2" to-layer="1397" to-port="0" />
		<edge from-layer="1123" from-port="0" to-layer="1396" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1190" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1220" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1472" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1500" to-port="0" />
		<edge from-layer="1125" from-port="0" to-layer="1210" to-port="0" />
		<edge from-layer="1125" from-port="0" to-layer="1491" to-port="0" />
		<edge from-layer="1125" from-port="0" to-layer="1180" to-port="0" />
		<edge from-layer="1125" from-port="0" to-layer="1463" to-port="0" />
		<edge from-layer="1126" from-port="0" to-layer="1128" to-port="0" />
		<edge from-layer="1127" from-port="1" to-layer="1128" to-port="1" />
		<edge from-layer="1128" from-port="2" to-layer="1129" to-port="3" />
		<edge from-layer="1129" from-port="5" to-layer="1130" to-port="0" />
		<edge from-layer="1130" from-port="2" to-layer="1152" to-port="0" />
		<edge from-layer="1130" from-port="2" to-layer="1137" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1133" to-port="0" />
		<edge from-layer="1132" from-port="1" to-layer="1133" to-port="1" />
		<edge from-layer="1133" from-port="2" to-layer="1134" to-port="3" />
		<edge from-layer="1134" from-port="5" to-layer="1135" to-port="0" />
		<edge from-layer="1135" from-port="2" to-layer="1136" to-port="0" />
		<edge from-layer="1136" from-port="2" to-layer="1137" to-port="1" />
		<edge from-layer="1136" from-port="2" to-layer="1152" to-port="1" />
		<edge from-layer="1137" from-port="2" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="2" to-layer="1156" to-port="0" />
		<edge from-layer="1139" from-port="0" to-layer="1141" to-port="0" />
		<edge from-layer="1140" from-port="1" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="3" />
		<edge from-layer="1142" from-port="5" to-layer="1143" to-port="0" />
		<edge from-layer="1143" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1143" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1146" to-port="0" />
		<edge from-layer="1145" from-port="1" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1147" to-port="3" />
		<edge from-layer="1147" from-port="5" to-layer="1148" to-port="0" />
		<edge from-layer="1148" from-port="2" to-layer="1149" to-port="0" />
		<edge from-layer="1149" from-port="2" to-layer="1154" to-port="1" />
		<edge from-layer="1149" from-port="2" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="2" to-layer="1156" to-port="1" />
		<edge from-layer="1152" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1153" from-port="2" to-layer="1156" to-port="2" />
		<edge from-layer="1154" from-port="2" to-layer="1155" to-port="0" />
		<edge from-layer="1155" from-port="2" to-layer="1156" to-port="3" />
		<edge from-layer="1156" from-port="4" to-layer="1157" to-port="1" />
		<edge from-layer="1157" from-port="2" to-layer="1158" to-port="1" />
		<edge from-layer="1158" from-port="2" to-layer="1160" to-port="0" />
		<edge from-layer="1159" from-port="0" to-layer="1445" to-port="1" />
		<edge from-layer="1159" from-port="0" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1164" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1171" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1196" to-port="0" />
		<edge from-layer="1160" from-port="2" to-layer="1202" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1163" to-port="0" />
		<edge from-layer="1162" from-port="1" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1164" to-port="3" />
		<edge from-layer="1164" from-port="5" to-layer="1165" to-port="0" />
		<edge from-layer="1165" from-port="2" to-layer="1166" to-port="0" />
		<edge from-layer="1166" from-port="2" to-layer="1174" to-port="1" />
		<edge from-layer="1166" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1206" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1487" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1459" to-port="0" />
		<edge from-layer="1167" from-port="0" to-layer="1175" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1170" to-port="0" />
		<edge from-layer="1169" from-port="1" to-layer="1170" to-port="1" />
		<edge from-layer="1170" from-port="2" to-layer="1171" to-port="3" />
		<edge from-layer="1171" from-port="5" to-layer="1172" to-port="0" />
		<edge from-layer="1172" from-port="2" to-layer="1173" to-port="0" />
		<edge from-layer="1173" from-port="2" to-layer="1174" to-port="0" />
		<edge from-layer="1173" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1174" from-port="2" to-layer="1175" to-port="1" />
		<edge from-layer="1174" from-port="2" to-layer="1178" to-port="0" />
		<edge from-layer="1175" from-port="2" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1180" to-port="1" />
		<edge from-layer="1177" from-port="0" to-layer="1489" to-port="1" />
		<edge from-layer="1177" from-port="0" to-layer="1178" to-port="1" />
		<edge from-layer="1177" from-port="0" to-layer="1461" to-port="1" />
		<edge from-layer="1177" from-port="0" to-layer="1208" to-port="1" />
		<edge from-layer="1178" from-port="2" to-layer="1179" to-port="1" />
		<edge from-layer="1179" from-port="2" to-layer="1180" to-port="2" />
		<edge from-layer="1180" from-port="3" to-layer="1181" to-port="0" />
		<edge from-layer="1181" from-port="2" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1183" to-port="1" />
		<edge from-layer="1183" from-port="2" to-layer="1184" to-port="0" />
		<edge from-layer="1184" from-port="2" to-layer="1186" to-port="0" />
		<edge from-layer="1185" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="1185" from-port="0" to-layer="1468" to-port="1" />
		<edge from-layer="1186" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1187" from-port="1" to-layer="1188" to-port="1" />
		<edge from-layer="1188" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1189" from-port="2" to-layer="1190" to-port="1" />
		<edge from-layer="1190" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1191" from-port="2" to-layer="1222" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1213" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1494" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1195" to-port="0" />
		<edge from-layer="1194" from-port="1" to-layer="1195" to-port="1" />
		<edge from-layer="1195" from-port="2" to-layer="1196" to-port="3" />
		<edge from-layer="1196" from-port="5" to-layer="1197" to-port="0" />
		<edge from-layer="1197" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1198" from-port="2" to-layer="1207" to-port="0" />
		<edge from-layer="1198" from-port="2" to-layer="1205" to-port="1" />
		<edge from-layer="1199" from-port="0" to-layer="1201" to-port="0" />
		<edge from-layer="1200" from-port="1" to-layer="1201" to-port="1" />
		<edge from-layer="1201" from-port="2" to-layer="1202" to-port="3" />
		<edge from-layer="1202" from-port="5" to-layer="1203" to-port="0" />
		<edge from-layer="1203" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1204" from-port="2" to-layer="1209" to-port="0" />
		<edge from-layer="1204" from-port="2" to-layer="1205" to-port="0" />
		<edge from-layer="1205" from-port="2" to-layer="1208" to-port="0" />
		<edge from-layer="1205" from-port="2" to-layer="1206" to-port="1" />
		<edge from-layer="1206" from-port="2" to-layer="1207" to-port="1" />
		<edge from-layer="1207" from-port="2" to-layer="1210" to-port="1" />
		<edge from-layer="1208" from-port="2" to-layer="1209" to-port="1" />
		<edge from-layer="1209" from-port="2" to-layer="1210" to-port="2" />
		<edge from-layer="1210" from-port="3" to-layer="1211" to-port="0" />
		<edge from-layer="1211" from-port="2" to-layer="1212" to-port="1" />
		<edge from-layer="1212" from-port="2" to-layer="1213" to-port="1" />
		<edge from-layer="1213" from-port="2" to-layer="1214" to-port="0" />
		<edge from-layer="1214" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1215" from-port="0" to-layer="1216" to-port="1" />
		<edge from-layer="1215" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1217" from-port="1" to-layer="1218" to-port="1" />
		<edge from-layer="1218" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="2" to-layer="1220" to-port="1" />
		<edge from-layer="1220" from-port="2" to-layer="1221" to-port="0" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1242" to-port="0" />
		<edge from-layer="1226" from-port="0" to-layer="1227" to-port="0" />
		<edge from-layer="1227" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1229" from-port="2" to-layer="1231" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="1" />
		<edge from-layer="1231" from-port="2" to-layer="1233" to-port="0" />
		<edge from-layer="1232" from-port="0" to-layer="1233" to-port="1" />
		<edge from-layer="1233" from-port="2" to-layer="1235" to-port="0" />
		<edge from-layer="1234" from-port="0" to-layer="1235" to-port="1" />
		<edge from-layer="1235" from-port="2" to-layer="1237" to-port="0" />
		<edge from-layer="1236" from-port="0" to-layer="1237" to-port="1" />
		<edge from-layer="1237" from-port="2" to-layer="1239" to-port="0" />
		<edge from-layer="1238" from-port="0" to-layer="1239" to-port="1" />
		<edge from-layer="1239" from-port="2" to-layer="1241" to-port="0" />
		<edge from-layer="1240" from-port="0" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1242" to-port="1" />
		<edge from-layer="1242" from-port="2" to-layer="1247" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1246" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1246" to-port="1" />
		<edge from-layer="1245" from-port="0" to-layer="1246" to-port="2" />
		<edge from-layer="1246" from-port="3" to-layer="1247" to-port="1" />
		<edge from-layer="1247" from-port="2" to-layer="1249" to-port="0" />
		<edge from-layer="1248" from-port="0" to-layer="1249" to-port="1" />
		<edge from-layer="1248" from-port="0" to-layer="1312" to-port="1" />
		<edge from-layer="1248" from-port="0" to-layer="1334" to-port="1" />
		<edge from-layer="1248" from-port="0" to-layer="1351" to-port="1" />
		<edge from-layer="1248" from-port="0" to-layer="1257" to-port="1" />
		<edge from-layer="1249" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1250" from-port="0" to-layer="1313" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1335" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1251" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1352" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1305" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1256" to-port="0" />
		<edge from-layer="1251" from-port="2" to-layer="1306" to-port="0" />
		<edge from-layer="1252" from-port="0" to-layer="1255" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1255" to-port="1" />
		<edge from-layer="1254" from-port="0" to-layer="1255" to-port="2" />
		<edge from-layer="1255" from-port="3" to-layer="1256" to-port="1" />
		<edge from-layer="1256" from-port="2" to-layer="1257" to-port="0" />
		<edge from-layer="1257" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1264" to-port="0" />
		<edge from-layer="1259" from-port="0" to-layer="1261" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1261" to-port="1" />
		<edge from-layer="1261" from-port="3" to-layer="1276" to-port="0" />
		<edge from-layer="1261" from-port="2" to-layer="1263" to-port="0" />
		<edge from-layer="1261" from-port="4" to-layer="1292" to-port="0" />
		<edge from-layer="1262" from-port="0" to-layer="1263" to-port="1" />
		<edge from-layer="1263" from-port="2" to-layer="1264" to-port="1" />
		<edge from-layer="1264" from-port="2" to-layer="1268" to-port="0" />
		<edge from-layer="1265" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="1" />
		<edge from-layer="1267" from-port="4" to-layer="1294" to-port="1" />
		<edge from-layer="1267" from-port="4" to-layer="1342" to-port="1" />
		<edge from-layer="1267" from-port="2" to-layer="1268" to-port="1" />
		<edge from-layer="1267" from-port="3" to-layer="1278" to-port="1" />
		<edge from-layer="1268" from-port="2" to-layer="1270" to-port="0" />
		<edge from-layer="1269" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1269" from-port="0" to-layer="1270" to-port="1" />
		<edge from-layer="1269" from-port="0" to-layer="1279" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1274" to-port="0" />
		<edge from-layer="1273" from-port="0" to-layer="1274" to-port="1" />
		<edge from-layer="1273" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1274" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1275" from-port="0" to-layer="1276" to-port="1" />
		<edge from-layer="1276" from-port="2" to-layer="1277" to-port="1" />
		<edge from-layer="1277" from-port="2" to-layer="1278" to-port="0" />
		<edge from-layer="1278" from-port="2" to-layer="1279" to-port="0" />
		<edge from-layer="1279" from-port="2" to-layer="1281" to-port="0" />
		<edge from-layer="1280" from-port="0" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1283" to-port="0" />
		<edge from-layer="1282" from-port="0" to-layer="1283" to-port="1" />
		<edge from-layer="1283" from-port="2" to-layer="1285" to-port="0" />
		<edge from-layer="1284" from-port="0" to-layer="1285" to-port="1" />
		<edge from-layer="1285" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1286" from-port="0" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="1" />
		<edge from-layer="1289" from-port="2" to-layer="1290" to-port="0" />
		<edge from-layer="1290" from-port="1" to-layer="1298" to-port="0" />
		<edge from-layer="1291" from-port="0" to-layer="1292" to-port="1" />
		<edge from-layer="1292" from-port="2" to-layer="1293" to-port="1" />
		<edge from-layer="1293" from-port="2" to-layer="1294" to-port="0" />
		<edge from-layer="1294" from-port="2" to-layer="1295" to-port="0" />
		<edge from-layer="1295" from-port="2" to-layer="1297" to-port="0" />
		<edge from-layer="1296" from-port="0" to-layer="1297" to-port="1" />
		<edge from-layer="1297" from-port="2" to-layer="1298" to-port="1" />
		<edge from-layer="1298" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1303" from-port="0" to-layer="1304" to-port="1" />
		<edge from-layer="1304" from-port="2" to-layer="1305" to-port="0" />
		<edge from-layer="1305" from-port="2" to-layer="1306" to-port="1" />
		<edge from-layer="1306" from-port="2" to-layer="1311" to-port="0" />
		<edge from-layer="1306" from-port="2" to-layer="1326" to-port="0" />
		<edge from-layer="1307" from-port="0" to-layer="1310" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="2" />
		<edge from-layer="1310" from-port="3" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1312" from-port="2" to-layer="1313" to-port="0" />
		<edge from-layer="1313" from-port="2" to-layer="1315" to-port="0" />
		<edge from-layer="1314" from-port="0" to-layer="1315" to-port="1" />
		<edge from-layer="1315" from-port="2" to-layer="1317" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1317" to-port="1" />
		<edge from-layer="1317" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="1319" from-port="2" to-layer="1320" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1323" to-port="0" />
		<edge from-layer="1322" from-port="0" to-layer="1323" to-port="1" />
		<edge from-layer="1323" from-port="2" to-layer="1325" to-port="0" />
		<edge from-layer="1324" from-port="0" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1326" to-port="1" />
		<edge from-layer="1326" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1327" from-port="0" to-layer="1328" to-port="2" />
		<edge from-layer="1328" from-port="5" to-layer="1333" to-port="0" />
		<edge from-layer="1329" from-port="0" to-layer="1332" to-port="0" />
		<edge from-layer="1330" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="2" />
		<edge from-layer="1332" from-port="3" to-layer="1333" to-port="1" />
		<edge from-layer="1333" from-port="2" to-layer="1334" to-port="0" />
		<edge from-layer="1334" from-port="2" to-layer="1335" to-port="0" />
		<edge from-layer="1335" from-port="2" to-layer="1341" to-port="0" />
		<edge from-layer="1336" from-port="0" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="4" to-layer="1340" to-port="0" />
		<edge from-layer="1339" from-port="0" to-layer="1340" to-port="1" />
		<edge from-layer="1340" from-port="2" to-layer="1341" to-port="1" />
		<edge from-layer="1341" from-port="2" to-layer="1342" to-port="0" />
		<edge from-layer="1342" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1343" from-port="0" to-layer="1344" to-port="1" />
		<edge from-layer="1344" from-port="2" to-layer="1345" to-port="0" />
		<edge from-layer="1345" from-port="2" to-layer="1350" to-port="0" />
		<edge from-layer="1346" from-port="0" to-layer="1349" to-port="0" />
		<edge from-layer="1347" from-port="0" to-layer="1349" to-port="1" />
		<edge from-layer="1348" from-port="0" to-layer="1349" to-port="2" />
		<edge from-layer="1349" from-port="3" to-layer="1350" to-port="1" />
		<edge from-layer="1350" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1351" from-port="2" to-layer="1352" to-port="0" />
		<edge from-layer="1352" from-port="2" to-layer="1354" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1354" from-port="2" to-layer="1356" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1358" to-port="0" />
		<edge from-layer="1356" from-port="2" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1359" to-port="0" />
		<edge from-layer="1359" from-port="2" to-layer="1360" to-port="1" />
		<edge from-layer="1360" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="2" to-layer="1364" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1364" to-port="1" />
		<edge from-layer="1364" from-port="2" to-layer="1366" to-port="0" />
		<edge from-layer="1365" from-port="0" to-layer="1366" to-port="2" />
		<edge from-layer="1366" from-port="3" to-layer="1367" to-port="0" />
		<edge from-layer="1367" from-port="2" to-layer="1369" to-port="0" />
		<edge from-layer="1368" from-port="0" to-layer="1369" to-port="2" />
		<edge from-layer="1369" from-port="3" to-layer="1371" to-port="0" />
		<edge from-layer="1370" from-port="0" to-layer="1371" to-port="1" />
		<edge from-layer="1371" from-port="2" to-layer="1373" to-port="0" />
		<edge from-layer="1372" from-port="0" to-layer="1373" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1505" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="1" />
		<edge from-layer="1374" from-port="2" to-layer="1381" to-port="0" />
		<edge from-layer="1374" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1378" to-port="0" />
		<edge from-layer="1376" from-port="2" to-layer="1377" to-port="1" />
		<edge from-layer="1377" from-port="2" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1380" to-port="1" />
		<edge from-layer="1380" from-port="2" to-layer="1381" to-port="1" />
		<edge from-layer="1381" from-port="2" to-layer="1382" to-port="0" />
		<edge from-layer="1382" from-port="2" to-layer="1384" to-port="0" />
		<edge from-layer="1383" from-port="0" to-layer="1513" to-port="1" />
		<edge from-layer="1383" from-port="0" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1386" to-port="0" />
		<edge from-layer="1384" from-port="2" to-layer="1387" to-port="0" />
		<edge from-layer="1385" from-port="0" to-layer="1514" to-port="1" />
		<edge from-layer="1385" from-port="0" to-layer="1386" to-port="1" />
		<edge from-layer="1386" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1387" from-port="2" to-layer="1389" to-port="0" />
		<edge from-layer="1387" from-port="2" to-layer="1388" to-port="0" />
		<edge from-layer="1388" from-port="2" to-layer="1393" to-port="0" />
		<edge from-layer="1388" from-port="2" to-layer="1389" to-port="1" />
		<edge from-layer="1389" from-port="2" to-layer="1390" to-port="0" />
		<edge from-layer="1390" from-port="1" to-layer="1391" to-port="0" />
		<edge from-layer="1391" from-port="2" to-layer="1392" to-port="0" />
		<edge from-layer="1392" from-port="1" to-layer="1393" to-port="1" />
		<edge from-layer="1393" from-port="2" to-layer="1394" to-port="1" />
		<edge from-layer="1394" from-port="2" to-layer="1395" to-port="0" />
		<edge from-layer="1394" from-port="2" to-layer="1400" to-port="0" />
		<edge from-layer="1395" from-port="2" to-layer="1396" to-port="1" />
		<edge from-layer="1395" from-port="2" to-layer="1399" to-port="0" />
		<edge from-layer="1396" from-port="2" to-layer="1397" to-port="1" />
		<edge from-layer="1397" from-port="2" to-layer="1401" to-port="1" />
		<edge from-layer="1398" from-port="0" to-layer="1574" to-port="1" />
		<edge from-layer="1398" from-port="0" to-layer="1399" to-port="1" />
		<edge from-layer="1399" from-port="2" to-layer="1400" to-port="1" />
		<edge from-layer="1400" from-port="2" to-layer="1401" to-port="2" />
		<edge from-layer="1401" from-port="3" to-layer="1403" to-port="0" />
		<edge from-layer="1402" from-port="0" to-layer="1403" to-port="1" />
		<edge from-layer="1403" from-port="2" to-layer="1405" to-port="0" />
		<edge from-layer="1404" from-port="0" to-layer="1405" to-port="1" />
		<edge from-layer="1405" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1406" from-port="0" to-layer="1407" to-port="2" />
		<edge from-layer="1407" from-port="3" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="1" to-layer="1409" to-port="1" />
		<edge from-layer="1409" from-port="2" to-layer="1595" to-port="0" />
		<edge from-layer="1410" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1411" from-port="1" to-layer="1528" to-port="0" />
		<edge from-layer="1412" from-port="0" to-layer="1414" to-port="0" />
		<edge from-layer="1413" from-port="1" to-layer="1414" to-port="1" />
		<edge from-layer="1414" from-port="2" to-layer="1415" to-port="3" />
		<edge from-layer="1415" from-port="5" to-layer="1416" to-port="0" />
		<edge from-layer="1416" from-port="2" to-layer="1438" to-port="0" />
		<edge from-layer="1416" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1417" from-port="0" to-layer="1419" to-port="0" />
		<edge from-layer="1418" from-port="1" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1420" to-port="3" />
		<edge from-layer="1420" from-port="5" to-layer="1421" to-port="0" />
		<edge from-layer="1421" from-port="2" to-layer="1422" to-port="0" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1438" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1424" to-port="0" />
		<edge from-layer="1424" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1425" from-port="0" to-layer="1427" to-port="0" />
		<edge from-layer="1426" from-port="1" to-layer="1427" to-port="1" />
		<edge from-layer="1427" from-port="2" to-layer="1428" to-port="3" />
		<edge from-layer="1428" from-port="5" to-layer="1429" to-port="0" />
		<edge from-layer="1429" from-port="2" to-layer="1440" to-port="0" />
		<edge from-layer="1429" from-port="2" to-layer="1436" to-port="0" />
		<edge from-layer="1430" from-port="0" to-layer="1432" to-port="0" />
		<edge from-layer="1431" from-port="1" to-layer="1432" to-port="1" />
		<edge from-layer="1432" from-port="2" to-layer="1433" to-port="3" />
		<edge from-layer="1433" from-port="5" to-layer="1434" to-port="0" />
		<edge from-layer="1434" from-port="2" to-layer="1435" to-port="0" />
		<edge from-layer="1435" from-port="2" to-layer="1436" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1440" to-port="1" />
		<edge from-layer="1436" from-port="2" to-layer="1437" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1442" to-port="1" />
		<edge from-layer="1438" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1439" from-port="2" to-layer="1442" to-port="2" />
		<edge from-layer="1440" from-port="2" to-layer="1441" to-port="0" />
		<edge from-layer="1441" from-port="2" to-layer="1442" to-port="3" />
		<edge from-layer="1442" from-port="4" to-layer="1548" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1539" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1565" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1532" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1555" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1563" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1568" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1570" to-port="0" />
		<edge from-layer="1442" from-port="4" to-layer="1443" to-port="1" />
		<edge from-layer="1443" from-port="2" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="2" to-layer="1477" to-port="0" />
		<edge from-layer="1445" from-port="2" to-layer="1483" to-port="0" />
		<edge from-layer="1445" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1445" from-port="2" to-layer="1455" to-port="0" />
		<edge from-layer="1446" from-port="0" to-layer="1448" to-port="0" />
		<edge from-layer="1447" from-port="1" to-layer="1448" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="3" />
		<edge from-layer="1449" from-port="5" to-layer="1450" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1451" to-port="0" />
		<edge from-layer="1451" from-port="2" to-layer="1458" to-port="1" />
		<edge from-layer="1451" from-port="2" to-layer="1460" to-port="0" />
		<edge from-layer="1452" from-port="0" to-layer="1454" to-port="0" />
		<edge from-layer="1453" from-port="1" to-layer="1454" to-port="1" />
		<edge from-layer="1454" from-port="2" to-layer="1455" to-port="3" />
		<edge from-layer="1455" from-port="5" to-layer="1456" to-port="0" />
		<edge from-layer="1456" from-port="2" to-layer="1457" to-port="0" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1457" from-port="2" to-layer="1462" to-port="0" />
		<edge from-layer="1458" from-port="2" to-layer="1459" to-port="1" />
		<edge from-layer="1458" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1459" from-port="2" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1463" to-port="1" />
		<edge from-layer="1461" from-port="2" to-layer="1462" to-port="1" />
		<edge from-layer="1462" from-port="2" to-layer="1463" to-port="2" />
		<edge from-layer="1463" from-port="3" to-layer="1464" to-port="0" />
		<edge from-layer="1464" from-port="2" to-layer="1465" to-port="1" />
		<edge from-layer="1465" from-port="2" to-layer="1466" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1467" to-port="0" />
		<edge from-layer="1467" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1468" from-port="2" to-layer="1469" to-port="0" />
		<edge from-layer="1469" from-port="1" to-layer="1470" to-port="1" />
		<edge from-layer="1470" from-port="2" to-layer="1471" to-port="0" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="1" />
		<edge from-layer="1472" from-port="2" to-layer="1473" to-port="0" />
		<edge from-layer="1473" from-port="2" to-layer="1502" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1476" to-port="0" />
		<edge from-layer="1475" from-port="1" to-layer="1476" to-port="1" />
		<edge from-layer="1476" from-port="2" to-layer="1477" to-port="3" />
		<edge from-layer="1477" from-port="5" to-layer="1478" to-port="0" />
		<edge from-layer="1478" from-port="2" to-layer="1479" to-port="0" />
		<edge from-layer="1479" from-port="2" to-layer="1488" to-port="0" />
		<edge from-layer="1479" from-port="2" to-layer="1486" to-port="1" />
		<edge from-layer="1480" from-port="0" to-layer="1482" to-port="0" />
		<edge from-layer="1481" from-port="1" to-layer="1482" to-port="1" />
		<edge from-layer="1482" from-port="2" to-layer="1483" to-port="3" />
		<edge from-layer="1483" from-port="5" to-layer="1484" to-port="0" />
		<edge from-layer="1484" from-port="2" to-layer="1485" to-port="0" />
		<edge from-layer="1485" from-port="2" to-layer="1490" to-port="0" />
		<edge from-layer="1485" from-port="2" to-layer="1486" to-port="0" />
		<edge from-layer="1486" from-port="2" to-layer="1487" to-port="1" />
		<edge from-layer="1486" from-port="2" to-layer="1489" to-port="0" />
		<edge from-layer="1487" from-port="2" to-layer="1488" to-port="1" />
		<edge from-layer="1488" from-port="2" to-layer="1491" to-port="1" />
		<edge from-layer="1489" from-port="2" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1491" to-port="2" />
		<edge from-layer="1491" from-port="3" to-layer="1492" to-port="0" />
		<edge from-layer="1492" from-port="2" to-layer="1493" to-port="1" />
		<edge from-layer="1493" from-port="2" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1495" to-port="0" />
		<edge from-layer="1495" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1496" from-port="2" to-layer="1497" to-port="0" />
		<edge from-layer="1497" from-port="1" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1499" to-port="0" />
		<edge from-layer="1499" from-port="2" to-layer="1500" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1501" to-port="0" />
		<edge from-layer="1501" from-port="2" to-layer="1502" to-port="1" />
		<edge from-layer="1502" from-port="2" to-layer="1504" to-port="0" />
		<edge from-layer="1503" from-port="0" to-layer="1504" to-port="1" />
		<edge from-layer="1504" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1505" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1505" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1506" from-port="0" to-layer="1509" to-port="0" />
		<edge from-layer="1507" from-port="2" to-layer="1508" to-port="1" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1511" to-port="0" />
		<edge from-layer="1510" from-port="0" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1512" to-port="1" />
		<edge from-layer="1512" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1513" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1513" from-port="2" to-layer="1514" to-port="0" />
		<edge from-layer="1514" from-port="2" to-layer="1522" to-port="0" />
		<edge from-layer="1515" from-port="2" to-layer="1517" to-port="0" />
		<edge from-layer="1515" from-port="2" to-layer="1516" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1521" to-port="0" />
		<edge from-layer="1516" from-port="2" to-layer="1517" to-port="1" />
		<edge from-layer="1517" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1518" from-port="1" to-layer="1519" to-port="0" />
		<edge from-layer="1519" from-port="2" to-layer="1520" to-port="0" />
		<edge from-layer="1520" from-port="1" to-layer="1521" to-port="1" />
		<edge from-layer="1521" from-port="2" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1524" to-port="0" />
		<edge from-layer="1523" from-port="0" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1527" to-port="0" />
		<edge from-layer="1527" from-port="1" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1531" to-port="0" />
		<edge from-layer="1530" from-port="1" to-layer="1531" to-port="1" />
		<edge from-layer="1531" from-port="2" to-layer="1532" to-port="3" />
		<edge from-layer="1532" from-port="5" to-layer="1533" to-port="0" />
		<edge from-layer="1533" from-port="2" to-layer="1535" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1534" to-port="0" />
		<edge from-layer="1534" from-port="2" to-layer="1535" to-port="0" />
		<edge from-layer="1535" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1536" from-port="0" to-layer="1538" to-port="0" />
		<edge from-layer="1537" from-port="1" to-layer="1538" to-port="1" />
		<edge from-layer="1538" from-port="2" to-layer="1539" to-port="3" />
		<edge from-layer="1539" from-port="5" to-layer="1540" to-port="0" />
		<edge from-layer="1540" from-port="2" to-layer="1542" to-port="1" />
		<edge from-layer="1540" from-port="2" to-layer="1541" to-port="0" />
		<edge from-layer="1541" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="1" />
		<edge from-layer="1543" from-port="2" to-layer="1544" to-port="0" />
		<edge from-layer="1544" from-port="1" to-layer="1561" to-port="0" />
		<edge from-layer="1545" from-port="0" to-layer="1547" to-port="0" />
		<edge from-layer="1546" from-port="1" to-layer="1547" to-port="1" />
		<edge from-layer="1547" from-port="2" to-layer="1548" to-port="3" />
		<edge from-layer="1548" from-port="5" to-layer="1549" to-port="0" />
		<edge from-layer="1549" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1549" from-port="2" to-layer="1551" to-port="1" />
		<edge from-layer="1550" from-port="2" to-layer="1551" to-port="0" />
		<edge from-layer="1551" from-port="2" to-layer="1559" to-port="0" />
		<edge from-layer="1552" from-port="0" to-layer="1554" to-port="0" />
		<edge from-layer="1553" from-port="1" to-layer="1554" to-port="1" />
		<edge from-layer="1554" from-port="2" to-layer="1555" to-port="3" />
		<edge from-layer="1555" from-port="5" to-layer="1556" to-port="0" />
		<edge from-layer="1556" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1556" from-port="2" to-layer="1558" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1558" to-port="0" />
		<edge from-layer="1558" from-port="2" to-layer="1559" to-port="1" />
		<edge from-layer="1559" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1560" from-port="1" to-layer="1561" to-port="1" />
		<edge from-layer="1561" from-port="2" to-layer="1575" to-port="0" />
		<edge from-layer="1562" from-port="0" to-layer="1563" to-port="2" />
		<edge from-layer="1563" from-port="3" to-layer="1566" to-port="0" />
		<edge from-layer="1564" from-port="0" to-layer="1565" to-port="2" />
		<edge from-layer="1565" from-port="3" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1572" to-port="0" />
		<edge from-layer="1567" from-port="0" to-layer="1568" to-port="2" />
		<edge from-layer="1568" from-port="3" to-layer="1571" to-port="0" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="2" />
		<edge from-layer="1570" from-port="3" to-layer="1571" to-port="1" />
		<edge from-layer="1571" from-port="2" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1573" from-port="2" to-layer="1574" to-port="0" />
		<edge from-layer="1574" from-port="2" to-layer="1575" to-port="1" />
		<edge from-layer="1575" from-port="2" to-layer="1576" to-port="0" />
		<edge from-layer="1576" from-port="1" to-layer="1578" to-port="0" />
		<edge from-layer="1577" from-port="0" to-layer="1578" to-port="1" />
		<edge from-layer="1578" from-port="2" to-layer="1580" to-port="0" />
		<edge from-layer="1579" from-port="0" to-layer="1580" to-port="1" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1580" from-port="3" to-layer="1583" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1582" from-port="0" to-layer="1583" to-port="2" />
		<edge from-layer="1583" from-port="3" to-layer="1584" to-port="0" />
		<edge from-layer="1584" from-port="2" to-layer="1585" to-port="1" />
		<edge from-layer="1585" from-port="2" to-layer="1587" to-port="0" />
		<edge from-layer="1585" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="1586" from-port="2" to-layer="1587" to-port="1" />
		<edge from-layer="1587" from-port="2" to-layer="1588" to-port="0" />
		<edge from-layer="1588" from-port="1" to-layer="1589" to-port="1" />
		<edge from-layer="1589" from-port="2" to-layer="1590" to-port="0" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="1" />
		<edge from-layer="1592" from-port="2" to-layer="1594" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1594" to-port="1" />
		<edge from-layer="1594" from-port="2" to-layer="1595" to-port="1" />
		<edge from-layer="1595" from-port="2" to-layer="1597" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1612" to-port="0" />
		<edge from-layer="1598" from-port="0" to-layer="1599" to-port="2" />
		<edge from-layer="1599" from-port="3" to-layer="1602" to-port="0" />
		<edge from-layer="1600" from-port="0" to-layer="1601" to-port="2" />
		<edge from-layer="1601" from-port="3" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1603" to-port="0" />
		<edge from-layer="1603" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1604" from-port="0" to-layer="1605" to-port="2" />
		<edge from-layer="1605" from-port="3" to-layer="1608" to-port="0" />
		<edge from-layer="1606" from-port="0" to-layer="1607" to-port="2" />
		<edge from-layer="1607" from-port="3" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1609" to-port="0" />
		<edge from-layer="1609" from-port="2" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1611" to-port="0" />
		<edge from-layer="1611" from-port="1" to-layer="1612" to-port="1" />
		<edge from-layer="1612" from-port="2" to-layer="1613" to-port="0" />
		<edge from-layer="1613" from-port="2" to-layer="1617" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1619" to-port="0" />
		<edge from-layer="1614" from-port="0" to-layer="1617" to-port="2" />
		<edge from-layer="1615" from-port="0" to-layer="1617" to-port="3" />
		<edge from-layer="1616" from-port="0" to-layer="1617" to-port="4" />
		<edge from-layer="1617" from-port="5" to-layer="1620" to-port="0" />
	</edges>
	<rt_info>
		<classes value="[&quot;cat&quot;, &quot;ball&quot;, &quot;sofa&quot;, &quot;thing&quot;]" />
		<deco value="{&quot;kind&quot;: &quot;export&quot;, &quot;version&quot;: 3, &quot;metadata&quot;: {&quot;config&quot;: {&quot;model&quot;: {&quot;part&quot;: &quot;DeCoDETR&quot;, &quot;localizer&quot;: {&quot;part&quot;: &quot;DetrLocalizer&quot;, &quot;network&quot;: {&quot;part&quot;: &quot;load_detr&quot;, &quot;name&quot;: &quot;networks/detr&quot;}, &quot;frozen&quot;: true, &quot;blank_queries&quot;: 0, &quot;int8_ranges&quot;: [], &quot;objectness_shift&quot;: 0.0}, &quot;region_features&quot;: {&quot;part&quot;: &quot;RegionFeatures&quot;, &quot;tower&quot;: {&quot;part&quot;: &quot;load_image_tower&quot;, &quot;name&quot;: &quot;networks/clip&quot;}, &quot;size&quot;: 32}, &quot;semantic&quot;: {&quot;part&quot;: &quot;SemanticStream&quot;, &quot;pool&quot;: {&quot;part&quot;: &quot;ConceptPool&quot;, &quot;dim&quot;: 32, &quot;momentum&quot;: 0.99, &quot;temperature&quot;: 0.07, &quot;min_similarity&quot;: -1.0, &quot;neighbours&quot;: 3, &quot;rule&quot;: &quot;local&quot;}, &quot;aggregation&quot;: {&quot;part&quot;: &quot;HiKnowAggregation&quot;, &quot;query_dim&quot;: 32, &quot;dim&quot;: 32, &quot;use_regions&quot;: false, &quot;hidden_dim&quot;: 32, &quot;dropout&quot;: 0.3, &quot;temperature&quot;: 0.02, &quot;use_prototypes&quot;: true, &quot;query_noise&quot;: 0.3}, &quot;predictor&quot;: {&quot;part&quot;: &quot;SemanticPredictor&quot;, &quot;dim&quot;: 32, &quot;num_layers&quot;: 2, &quot;attention_dim&quot;: 128, &quot;num_heads&quot;: 4, &quot;scale&quot;: 100.0, &quot;bias&quot;: 3.0}, &quot;criterion&quot;: {&quot;part&quot;: &quot;SemanticCriterion&quot;, &quot;label_weight&quot;: 1.0, &quot;crop_weight&quot;: 1.0, &quot;kl_weight&quot;: 1.0, &quot;align_weight&quot;: 1.0, &quot;teacher_temperature&quot;: 0.01, &quot;kl_direction&quot;: &quot;student_teacher&quot;, &quot;min_region_iou&quot;: 0.1, &quot;ramp&quot;: 1.0, &quot;text_weight&quot;: 0.5, &quot;complete_labels&quot;: true, &quot;every_query&quot;: false}, &quot;region_weight&quot;: 0.3, &quot;calibration&quot;: [1.8, 5.5]}, &quot;matcher&quot;: {&quot;part&quot;: &quot;HungarianMatcher&quot;, &quot;objectness_cost&quot;: 2.0, &quot;l1_cost&quot;: 5.0, &quot;giou_cost&quot;: 2.0}, &quot;criterion&quot;: {&quot;part&quot;: &quot;DetectionCriterion&quot;, &quot;objectness_weight&quot;: 1.0, &quot;l1_weight&quot;: 5.0, &quot;giou_weight&quot;: 2.0, &quot;quality_weight&quot;: 1.0}, &quot;heads&quot;: [{&quot;part&quot;: &quot;QueryHead&quot;}, {&quot;part&quot;: &quot;ProposalHead&quot;, &quot;channels&quot;: [16, 16, 16], &quot;strides&quot;: [8, 16, 32], &quot;labelled&quot;: [&quot;person&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;motorcycle&quot;, &quot;airplane&quot;, &quot;bus&quot;, &quot;train&quot;, &quot;truck&quot;, &quot;boat&quot;, &quot;traffic light&quot;, &quot;fire hydrant&quot;, &quot;stop sign&quot;, &quot;parking meter&quot;, &quot;bench&quot;, &quot;bird&quot;, &quot;cat&quot;, &quot;dog&quot;, &quot;horse&quot;, &quot;sheep&quot;, &quot;cow&quot;, &quot;elephant&quot;, &quot;bear&quot;, &quot;zebra&quot;, &quot;giraffe&quot;, &quot;backpack&quot;, &quot;umbrella&quot;, &quot;handbag&quot;, &quot;tie&quot;, &quot;suitcase&quot;, &quot;frisbee&quot;, &quot;skis&quot;, &quot;snowboard&quot;, &quot;sports ball&quot;, &quot;kite&quot;, &quot;baseball bat&quot;, &quot;baseball glove&quot;, &quot;skateboard&quot;, &quot;surfboard&quot;, &quot;tennis racket&quot;, &quot;bottle&quot;, &quot;wine glass&quot;, &quot;cup&quot;, &quot;fork&quot;, &quot;knife&quot;, &quot;spoon&quot;, &quot;bowl&quot;, &quot;banana&quot;, &quot;apple&quot;, &quot;sandwich&quot;, &quot;orange&quot;, &quot;broccoli&quot;, &quot;carrot&quot;, &quot;hot dog&quot;, &quot;pizza&quot;, &quot;donut&quot;, &quot;cake&quot;, &quot;chair&quot;, &quot;couch&quot;, &quot;potted plant&quot;, &quot;bed&quot;, &quot;dining table&quot;, &quot;toilet&quot;, &quot;tv&quot;, &quot;laptop&quot;, &quot;mouse&quot;, &quot;remote&quot;, &quot;keyboard&quot;, &quot;cell phone&quot;, &quot;microwave&quot;, &quot;oven&quot;, &quot;toaster&quot;, &quot;sink&quot;, &quot;refrigerator&quot;, &quot;book&quot;, &quot;clock&quot;, &quot;vase&quot;, &quot;scissors&quot;, &quot;teddy bear&quot;, &quot;hair drier&quot;, &quot;toothbrush&quot;], &quot;width&quot;: 8, &quot;count&quot;: 30, &quot;labelled_weight&quot;: 0.25, &quot;objectness_calibration&quot;: [2.0, 0.5], &quot;name_calibration&quot;: [0.8, 2.2], &quot;cells&quot;: 1500}], &quot;scoring&quot;: {&quot;roi_samples&quot;: 7, &quot;roi_levels&quot;: 2, &quot;candidates_per_detection&quot;: 4, &quot;matrix_nms_rounds&quot;: 10, &quot;same_object_iou&quot;: 0.8, &quot;dense_max_log_distance&quot;: 5.0, &quot;proposal_nms_iou&quot;: 0.45, &quot;part_containment&quot;: 0.7, &quot;part_candidates&quot;: 8, &quot;tuned_cells&quot;: 3000, &quot;tuned_boxes&quot;: 300, &quot;tuned_min_objectness&quot;: 0.02, &quot;tuned_nms_iou&quot;: 0.45, &quot;tuned_dense_weight&quot;: 0.5, &quot;tuned_gate_width&quot;: 0.08, &quot;exemplar_similarity_weights&quot;: [13.0, -7.0, 8.0], &quot;exemplar_discriminant_weight&quot;: 12.0, &quot;exemplar_shrinkage&quot;: 0.02, &quot;exemplar_logit&quot;: 1.5, &quot;exemplar_few_shot_logit&quot;: 5.0, &quot;exemplar_crop_logit&quot;: -1.5, &quot;exemplar_objectness_weight&quot;: 0.5, &quot;exemplar_exponent&quot;: 0.5, &quot;exemplar_background_iou&quot;: 0.3, &quot;exemplar_background_boxes&quot;: 1500, &quot;exemplar_crop_shares&quot;: [0.1, 0.35], &quot;exemplar_canvas_pixels&quot;: 8, &quot;exemplar_canvas_blur&quot;: 3, &quot;exemplar_canvas_box_side&quot;: 0.2, &quot;exemplar_canvas_margin&quot;: 0.12, &quot;generic_names&quot;: [&quot;object&quot;, &quot;thing&quot;, &quot;item&quot;, &quot;class a&quot;, &quot;category 1&quot;, &quot;part 7&quot;, &quot;sample&quot;, &quot;unknown&quot;, &quot;label&quot;, &quot;type 3&quot;], &quot;name_lead_range&quot;: [0.5, 2.5], &quot;name_rank_range&quot;: [0.1, 0.35], &quot;tile_overlap&quot;: 0.25, &quot;tile_growth&quot;: 3, &quot;tile_min_zoom&quot;: 1.25, &quot;tile_margin&quot;: 0.01, &quot;strip_aspect&quot;: 2.5, &quot;strip_tile_aspect&quot;: 1.5, &quot;split_phrases&quot;: true, &quot;phrase_threshold&quot;: 0.3, &quot;phrase_containment&quot;: 0.25, &quot;exemplar_crop_similarity_weights&quot;: [13.0, -7.0, 8.0], &quot;exemplar_crop_discriminant_weight&quot;: 12.0, &quot;part&quot;: &quot;ScoringConfig&quot;}, &quot;selector&quot;: {&quot;part&quot;: &quot;DetectionSelector&quot;, &quot;nms_iou&quot;: 0.5, &quot;max_detections&quot;: 100}, &quot;isolate_gradients&quot;: true, &quot;max_queries&quot;: 0, &quot;backbone&quot;: null}, &quot;input_size&quot;: {&quot;part&quot;: &quot;InputSize&quot;, &quot;shortest&quot;: 64, &quot;longest&quot;: 96}, &quot;name_encoder&quot;: {&quot;part&quot;: &quot;TextEncoder&quot;, &quot;clip&quot;: &quot;networks/clip&quot;, &quot;templates&quot;: [&quot;a photo of a {}.&quot;]}}, &quot;made_with&quot;: {&quot;localizer.detr&quot;: &quot;a51d7d1b4eaf841b53642926bb42d3ed&quot;, &quot;region_features.tower&quot;: &quot;042b49885afa57edb45bb85ffa678de4&quot;, &quot;name_encoder&quot;: &quot;042b49885afa57edb45bb85ffa678de4&quot;}, &quot;classes&quot;: [&quot;cat&quot;, &quot;ball&quot;, &quot;sofa&quot;, &quot;thing&quot;], &quot;threshold&quot;: 0.3, &quot;provenance&quot;: {&quot;dataset&quot;: &quot;coco_80_train&quot;, &quot;photos&quot;: 8, &quot;labelled_classes&quot;: [&quot;person&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;motorcycle&quot;, &quot;airplane&quot;, &quot;bus&quot;, &quot;train&quot;, &quot;truck&quot;, &quot;boat&quot;, &quot;traffic light&quot;, &quot;fire hydrant&quot;, &quot;stop sign&quot;, &quot;parking meter&quot;, &quot;bench&quot;, &quot;bird&quot;, &quot;cat&quot;, &quot;dog&quot;, &quot;horse&quot;, &quot;sheep&quot;, &quot;cow&quot;, &quot;elephant&quot;, &quot;bear&quot;, &quot;zebra&quot;, &quot;giraffe&quot;, &quot;backpack&quot;, &quot;umbrella&quot;, &quot;handbag&quot;, &quot;tie&quot;, &quot;suitcase&quot;, &quot;frisbee&quot;, &quot;skis&quot;, &quot;snowboard&quot;, &quot;sports ball&quot;, &quot;kite&quot;, &quot;baseball bat&quot;, &quot;baseball glove&quot;, &quot;skateboard&quot;, &quot;surfboard&quot;, &quot;tennis racket&quot;, &quot;bottle&quot;, &quot;wine glass&quot;, &quot;cup&quot;, &quot;fork&quot;, &quot;knife&quot;, &quot;spoon&quot;, &quot;bowl&quot;, &quot;banana&quot;, &quot;apple&quot;, &quot;sandwich&quot;, &quot;orange&quot;, &quot;broccoli&quot;, &quot;carrot&quot;, &quot;hot dog&quot;, &quot;pizza&quot;, &quot;donut&quot;, &quot;cake&quot;, &quot;chair&quot;, &quot;couch&quot;, &quot;potted plant&quot;, &quot;bed&quot;, &quot;dining table&quot;, &quot;toilet&quot;, &quot;tv&quot;, &quot;laptop&quot;, &quot;mouse&quot;, &quot;remote&quot;, &quot;keyboard&quot;, &quot;cell phone&quot;, &quot;microwave&quot;, &quot;oven&quot;, &quot;toaster&quot;, &quot;sink&quot;, &quot;refrigerator&quot;, &quot;book&quot;, &quot;clock&quot;, &quot;vase&quot;, &quot;scissors&quot;, &quot;teddy bear&quot;, &quot;hair drier&quot;, &quot;toothbrush&quot;], &quot;steps&quot;: 6, &quot;batch_size&quot;: 2, &quot;seed&quot;: 0, &quot;teachers&quot;: {&quot;clip&quot;: &quot;042b49885afa57edb45bb85ffa678de4&quot;, &quot;templates&quot;: [&quot;a photo of a {}.&quot;], &quot;regions_from&quot;: [&quot;a51d7d1b4eaf841b53642926bb42d3ed&quot;], &quot;crop_size&quot;: 32, &quot;captioner&quot;: {&quot;name&quot;: &quot;served HuggingFaceTB/SmolVLM-256M-Instruct&quot;, &quot;prompt&quot;: &quot;What is the main object in the image? Answer with one or two words.&quot;, &quot;max_tokens&quot;: 16}, &quot;num_captions&quot;: 300, &quot;min_similarity&quot;: -1.0, &quot;hierarchy&quot;: {&quot;num_coarse&quot;: 6, &quot;num_fine&quot;: 10, &quot;min_weight&quot;: 2}, &quot;chooser&quot;: {&quot;per_photo&quot;: 5, &quot;min_objectness&quot;: 0.0, &quot;labelled_discount&quot;: 0.8, &quot;min_side&quot;: 4.0, &quot;same_object_iou&quot;: 0.5}, &quot;setting&quot;: &quot;V-OVD&quot;, &quot;patch_teacher&quot;: {&quot;features&quot;: 32, &quot;weight&quot;: 0.5, &quot;min_objectness&quot;: 0.8, &quot;same_object_iou&quot;: 0.4}}, &quot;proposal_training&quot;: {&quot;augmentation&quot;: {&quot;part&quot;: &quot;deco.training.augmentation.Augmentation&quot;, &quot;zooms&quot;: [0.55, 1.3], &quot;stretch&quot;: 0.2, &quot;brightness&quot;: 0.35, &quot;contrast&quot;: 0.45, &quot;colour&quot;: 0.6, &quot;tint&quot;: 0.45, &quot;mirrored&quot;: 0.5, &quot;upended&quot;: 0.15, &quot;transposed&quot;: 0.25, &quot;mosaics&quot;: 0.6, &quot;blurred&quot;: 0.15, &quot;by_object&quot;: true, &quot;least_side&quot;: 10.0}, &quot;max_iter&quot;: 20, &quot;seed&quot;: 0}, &quot;started_from&quot;: {&quot;backbone&quot;: &quot;&quot;}, &quot;pool&quot;: {&quot;clip&quot;: &quot;042b49885afa57edb45bb85ffa678de4&quot;, &quot;templates&quot;: [&quot;a photo of a {}.&quot;], &quot;regions_from&quot;: [&quot;a51d7d1b4eaf841b53642926bb42d3ed&quot;], &quot;crop_size&quot;: 32, &quot;captioner&quot;: {&quot;name&quot;: &quot;served HuggingFaceTB/SmolVLM-256M-Instruct&quot;, &quot;prompt&quot;: &quot;What is the main object in the image? Answer with one or two words.&quot;, &quot;max_tokens&quot;: 16}, &quot;num_captions&quot;: 300, &quot;min_similarity&quot;: -1.0, &quot;hierarchy&quot;: {&quot;num_coarse&quot;: 6, &quot;num_fine&quot;: 10, &quot;min_weight&quot;: 2}, &quot;names&quot;: [&quot;person&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;motorcycle&quot;, &quot;airplane&quot;, &quot;bus&quot;, &quot;train&quot;, &quot;truck&quot;, &quot;boat&quot;, &quot;traffic light&quot;, &quot;fire hydrant&quot;, &quot;stop sign&quot;, &quot;parking meter&quot;, &quot;bench&quot;, &quot;bird&quot;, &quot;cat&quot;, &quot;dog&quot;, &quot;horse&quot;, &quot;sheep&quot;, &quot;cow&quot;, &quot;elephant&quot;, &quot;bear&quot;, &quot;zebra&quot;, &quot;giraffe&quot;, &quot;backpack&quot;, &quot;umbrella&quot;, &quot;handbag&quot;, &quot;tie&quot;, &quot;suitcase&quot;, &quot;frisbee&quot;, &quot;skis&quot;, &quot;snowboard&quot;, &quot;sports ball&quot;, &quot;kite&quot;, &quot;baseball bat&quot;, &quot;baseball glove&quot;, &quot;skateboard&quot;, &quot;surfboard&quot;, &quot;tennis racket&quot;, &quot;bottle&quot;, &quot;wine glass&quot;, &quot;cup&quot;, &quot;fork&quot;, &quot;knife&quot;, &quot;spoon&quot;, &quot;bowl&quot;, &quot;banana&quot;, &quot;apple&quot;, &quot;sandwich&quot;, &quot;orange&quot;, &quot;broccoli&quot;, &quot;carrot&quot;, &quot;hot dog&quot;, &quot;pizza&quot;, &quot;donut&quot;, &quot;cake&quot;, &quot;chair&quot;, &quot;couch&quot;, &quot;potted plant&quot;, &quot;bed&quot;, &quot;dining table&quot;, &quot;toilet&quot;, &quot;tv&quot;, &quot;laptop&quot;, &quot;mouse&quot;, &quot;remote&quot;, &quot;keyboard&quot;, &quot;cell phone&quot;, &quot;microwave&quot;, &quot;oven&quot;, &quot;toaster&quot;, &quot;sink&quot;, &quot;refrigerator&quot;, &quot;book&quot;, &quot;clock&quot;, &quot;vase&quot;, &quot;scissors&quot;, &quot;teddy bear&quot;, &quot;hair drier&quot;, &quot;toothbrush&quot;]}}, &quot;export&quot;: {&quot;int8&quot;: false, &quot;open_vocabulary&quot;: false, &quot;size&quot;: [64, 96]}}}" />
		<input_size value="{&quot;width&quot;: 96, &quot;height&quot;: 64}" />
		<preprocessing value="image: (1, height, width, 3) uint8 RGB, upright, resized to input_size with an antialiased bilinear filter. With shortest and longest, zoom by min(shortest / short side, longest / long side). The graph does the rest." />
		<threshold value="0.3" />
		<weights_sha256 value="bed1d2db880be33d0df774ce8c8226386b85e527fa3cb2c87da2f34180367e80" />
	</rt_info>
</net>
