use glow::HasContext;

/// A vertex array, with empty buffers for its vertices and its indices. All three are left bound.
///
/// `fields` gives each attribute's count of numbers and their type, in order and with no gaps. Whole numbers are scaled
/// to end at 1.
pub fn create(gl: &glow::Context, fields: &[(i32, u32)]) -> Option<(glow::VertexArray, [glow::Buffer; 2])> {
    let bytes = |&(count, kind): &(i32, u32)| match kind {
        glow::FLOAT => count * 4,
        glow::UNSIGNED_SHORT => count * 2,
        _ => count,
    };
    let (stride, mut offset) = (fields.iter().map(bytes).sum(), 0);
    // SAFETY: the context is current, and nothing is read until a draw call.
    unsafe {
        let (layout, buffers) = (gl.create_vertex_array().ok()?, [gl.create_buffer().ok()?, gl.create_buffer().ok()?]);
        gl.bind_vertex_array(Some(layout));
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffers[0]));
        gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(buffers[1]));
        for (field, slot) in fields.iter().zip(0..) {
            gl.enable_vertex_attrib_array(slot);
            gl.vertex_attrib_pointer_f32(slot, field.0, field.1, field.1 != glow::FLOAT, stride, offset);
            offset += bytes(field);
        }
        Some((layout, buffers))
    }
}
