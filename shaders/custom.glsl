// A .surface file takes the place of this one.
void shapeVertex(inout Vertex vertex) {}

void shadeSurface(inout Surface surface) {}
