from pypdfium2 import PdfDocument


def page_texts(pdf):
    with PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in document]


def collapsed(text):
    return " ".join(text.split())


def collapsed_pages(pdf):
    return [collapsed(text) for text in page_texts(pdf)]
