from io import BytesIO

from pypdf import PdfReader


def page_texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


def collapsed(text):
    return " ".join(text.split())


def collapsed_pages(pdf):
    return [collapsed(text) for text in page_texts(pdf)]
