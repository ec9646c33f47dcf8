import struct
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from rendering.sketch import MAX_BYTES, Unreadable, read_sketch, rotate
from rendering.sketch.files import KEPT_SIDE, encode, open_picture
from testkit.sketches.drawings import blob, opened, saved

BLOB = (1, 3, 4)
KINDS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF"]
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}
FORMATS = Path(__file__).parents[4] / "shared" / "sketches" / "formats"
needs_samples = pytest.mark.skipif(not FORMATS.is_dir(), reason="../shared/sketches is absent")


def keep_picture(data):
    return encode(open_picture(data, KEPT_SIDE).image)


def file_of(image, kind, **options):
    if kind != "HEIF":
        return saved(image, kind, **options, **({"speed": 10} if kind == "AVIF" else {}))
    out = BytesIO()
    pillow_heif.from_pillow(image).save(out, enc_params={"preset": "ultrafast"}, **options)
    return out.getvalue()


def difference(picture, expected):
    expected = expected.convert("RGB")
    got = opened(picture).resize(expected.size)
    return np.abs(np.asarray(got, float) - np.asarray(expected)).mean()


def turned(orientation, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return file_of(blob().transpose(STORED_AS[orientation]), kind, exif=exif.tobytes())


def png_claiming(width, height):
    data = saved(blob())
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", KINDS)
def test_every_format_is_known_by_its_bytes(kind):
    reading = read_sketch(file_of(blob(), kind))
    assert (reading.squares, reading.width, reading.height) == (BLOB, 420, 594)


@pytest.mark.parametrize(
    ("orientation", "kind"),
    [(each, "JPEG") for each in STORED_AS]
    + [(6, kind) for kind in ("PNG", "WEBP", "TIFF", "AVIF", "HEIF")],
)
def test_a_turned_or_mirrored_file_is_read_upright(orientation, kind):
    reading = read_sketch(turned(orientation, kind))
    assert (reading.squares, reading.width, reading.height) == (BLOB, 420, 594)
    assert difference(reading.photo, blob()) < 2


@pytest.mark.parametrize(
    ("mode", "kind"), [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("1", "PNG"), ("LA", "PNG")]
)
def test_other_colour_modes_look_like_a_clean_copy(mode, kind):
    assert difference(keep_picture(saved(blob().convert(mode), kind)), blob()) < 2


@pytest.mark.parametrize(("order", "kind"), [("<u2", "PNG"), ("<u2", "TIFF"), (">u2", "TIFF")])
def test_sixteen_bit_grey_is_scaled_and_not_clipped(order, kind):
    grey = blob(ground=220, pen=60, mode="L")
    deep = Image.fromarray((np.asarray(grey, np.uint16) * 257).astype(order))
    assert difference(keep_picture(saved(deep, kind)), grey) < 2


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animation_is_read_by_its_first_frame(kind):
    data = saved(blob(), kind, save_all=True, append_images=[ImageOps.flip(blob())])
    assert read_sketch(data).squares == BLOB


@pytest.mark.parametrize("pen", ["black", "white", "yellow"])
@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_strokes_on_transparency_are_seen_whatever_their_colour(pen, kind):
    assert read_sketch(saved(blob((0, 0, 0, 0), pen, mode="RGBA"), kind)).squares == BLOB


def test_our_copies_hold_no_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(blob(), "JPEG", exif=exif, comment="secret", xmp=b"secret", icc_profile=profile)
    reading = read_sketch(data)
    for copy in (reading.photo, reading.sheet, keep_picture(data), rotate(data)):
        assert b"secret" not in copy
        assert all(key.startswith("jfif") for key in opened(copy).info)


def test_a_damaged_profile_or_tag_does_not_spoil_a_good_picture():
    data = saved(blob(), "PNG", icc_profile=b"nonsense" * 40, exif=b"Exif\0\0nonsense")
    assert difference(keep_picture(data), blob()) < 2


def test_a_kept_picture_is_small_and_may_be_blank():
    assert opened(keep_picture(saved(Image.new("L", (2000, 1000), 255)))).size == (800, 400)


def test_a_jpeg_past_the_pixel_limit_is_decoded_at_reduced_size():
    reading = read_sketch(saved(blob(mode="L").resize((7000, 9900), 0), "JPEG"))
    assert (reading.squares, reading.width, reading.height) == (BLOB, 7000, 9900)
    assert opened(reading.photo).height == 1600


@pytest.mark.parametrize("read", [read_sketch, keep_picture])
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"%PDF-1.7\n", "PDF"),
        (lambda: b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "video"),
        (lambda: b"\0\0\0\x14ftypqt  " + bytes(MAX_BYTES), "video"),
        (lambda: b"\x1aE\xdf\xa3webm", "video"),
        (lambda: b"BMX bikes are not bitmaps", "not a picture"),
        (
            lambda: b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
            "not a picture",
        ),
        (lambda: saved(blob()) + bytes(MAX_BYTES), "25 MB.*screenshot"),
        (lambda: png_claiming(8001, 8000), "64 megapixels.*screenshot"),
        (lambda: png_claiming(60000, 60000), "64 megapixels.*screenshot"),
    ],
)
def test_a_refusal_names_its_cause(read, make, cause):
    with pytest.raises(Unreadable, match=cause):
        read(make())


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_cut_off_file_is_called_cut_off(kind):
    data = file_of(blob(), kind)
    for length in (40, len(data) * 2 // 3):
        with pytest.raises(Unreadable, match="cut off"):
            read_sketch(data[:length])


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_kept_or_refused_and_nothing_else(kind):
    rng = np.random.default_rng(1)
    data = np.frombuffer(file_of(blob().resize((42, 60)), kind), np.uint8)
    for _ in range(25):
        damaged = data.copy()
        damaged[rng.integers(0, min(400, len(data)), 3)] = rng.integers(0, 256, 3)
        try:
            assert opened(keep_picture(damaged.tobytes())).format == "JPEG"
        except Unreadable as refusal:
            assert "send" in str(refusal).lower()


@needs_samples
def test_every_sample_opens_but_the_one_past_the_pixel_limit():
    refused = {}
    for file in FORMATS.glob("*/*"):
        try:
            keep_picture(file.read_bytes())
        except Unreadable as refusal:
            refused[file.name] = str(refusal)
    assert list(refused) == ["200MP.heic"]
    assert "megapixels" in refused["200MP.heic"]


@needs_samples
def test_the_orientation_samples_all_look_alike():
    first, *others = (keep_picture(file.read_bytes()) for file in FORMATS.glob("exif/*"))
    assert max(difference(other, opened(first)) for other in others) < 4


@pytest.mark.parametrize("mode", ["P", "RGBA"])
def test_a_large_picture_is_reduced_without_seams_or_lost_transparency(mode):
    large = blob((0, 0, 0, 0), mode="RGBA").convert(mode).resize((1260, 1782), 0)
    assert difference(keep_picture(saved(large)), blob()) < 2


@pytest.mark.parametrize("kind", ["WEBP", "HEIF"])
def test_a_large_phone_photo_is_shrunk_upright_and_whole(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    large = blob().transpose(STORED_AS[6]).resize((2401, 1699))
    data = file_of(large, kind, exif=exif.tobytes(), **({"method": 0} if kind == "WEBP" else {}))
    assert difference(keep_picture(data), blob()) < 2
    with pytest.raises(Unreadable, match="cut off"):
        keep_picture(data[: len(data) * 2 // 3])


def test_a_large_webp_keeps_its_transparency_and_its_first_frame():
    first = blob((0, 0, 0, 0), mode="RGBA").resize((1699, 2401), 0)
    options = {"lossless": True, "method": 0, "quality": 0}
    for frames in ([], [ImageOps.flip(first)]):
        data = saved(first, "WEBP", save_all=True, append_images=frames, **options)
        assert difference(keep_picture(data), blob()) < 2
