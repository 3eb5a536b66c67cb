from pypdfium2 import PdfDocument

HYPHEN_AT_A_LINE_END = "\ufffe"  # PDFium's mark


def page_texts(pdf):
    with PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [text.replace("\r\n", "\n").replace(HYPHEN_AT_A_LINE_END, "-\n") for text in texts]


def collapsed(text):
    return " ".join(text.split())


def collapsed_pages(pdf):
    return [collapsed(text) for text in page_texts(pdf)]
