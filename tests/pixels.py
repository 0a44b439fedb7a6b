from PIL import ImageColor


def pixels_of(colour, image):
    wanted = ImageColor.getrgb(colour) if isinstance(colour, str) else colour
    counts = image.getcolors(image.width * image.height)
    return sum(count for count, found in counts if found == wanted)
