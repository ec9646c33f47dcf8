"""The controls for deleting a person's data or a picture."""

from cogs.framework.controls import Control


class ForgetMe(Control, action="forget-me"):
    """Deletes the data of the user who presses it, if it was shown to them."""

    user: int


class KeepData(Control, action="keep-data"):
    """Backs out of /forget-me."""


class ListPictures(Control, action="pictures"):
    """Shows a page of the pictures that can be taken down."""

    page: int


class ChoosePicture(Control, action="picture"):
    """A menu of pictures to take down."""


class TakeDown(Control, action="take-down"):
    """Takes a picture down."""

    picture: str
