// Each slide is one SVG picture. Typst keeps its text as text.
#let deck = json(bytes(sys.inputs.content))

#set document(title: deck.title)
#set page(width: 960pt, height: 540pt, margin: 0pt)
#set text(font: sys.inputs.font, region: "gb")
#show heading: none // headings only make bookmarks

#for slide in deck.slides {
  page({
    if slide.bookmark != "" { heading(slide.bookmark) }
    place(top, image(bytes(slide.svg), format: "svg", width: 100%, alt: slide.alt))
  })
}
